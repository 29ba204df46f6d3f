format: 1
api: aclnnDropoutGenMask
source: ops-math/random/dsa_gen_bit_mask/docs/aclnnDropoutGenMask.md
support:
  atlas-training, atlas-inference, atlas-a2, atlas-a3, ascend-950: yes
  atlas-200i-500-a2: no
deterministic: yes
statuses: [161001, 161002]
limits: [out]
parameters:
- name: shape
  ctype: aclIntArray*
  role: input
  dtypes: int32, int64
- name: prob
  ctype: double
  role: input
- name: seed
  ctype: int64_t
  role: input
- name: offset
  ctype: int64_t
  role: input
- name: out
  ctype: aclTensor*
  role: output
  dtypes: uint8
  ranks: [1]
  formats: ND
  noncontiguous: yes
