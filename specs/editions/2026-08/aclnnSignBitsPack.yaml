format: 1
api: aclnnSignBitsPack
source: ops-math/math/sign_bits_pack/docs/aclnnSignBitsPack.md
support:
  atlas-training, atlas-200i-500-a2, ascend-950: no
  atlas-inference, atlas-a2, atlas-a3: yes
deterministic: yes
statuses: [161001, 161002]
limits: [self, out, constraints]
parameters:
- name: self
  ctype: aclTensor*
  role: input
  dtypes: float16, float32
  formats: ND
  noncontiguous: yes
- name: size
  ctype: int64_t
  role: input
- name: out
  ctype: aclTensor*
  role: output
  dtypes: uint8
  formats: ND
