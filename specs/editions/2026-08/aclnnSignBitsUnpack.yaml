format: 1
api: aclnnSignBitsUnpack
source: ops-math/math/sign_bits_unpack/docs/aclnnSignBitsUnpack.md
support:
  atlas-training, atlas-200i-500-a2: no
  atlas-inference, atlas-a2, atlas-a3, ascend-950: yes
deterministic: yes
statuses: [161001, 161002]
parameters:
- name: self
  ctype: aclTensor*
  role: input
  dtypes: uint8
  ranks: [1]
  formats: ND
  noncontiguous: yes
- name: size
  ctype: int64_t
  role: input
- name: dtype
  ctype: aclDataType
  role: input
- name: out
  ctype: aclTensor*
  role: output
  dtypes: float16, float32
  ranks: [2]
  formats: ND
  noncontiguous: yes
