format: 1
api: aclnnDropoutGenMaskV2Tensor
source: ops-math/random/dsa_gen_bit_mask/docs/aclnnDropoutGenMaskV2Tensor.md
support:
  atlas-training, atlas-inference, atlas-200i-500-a2: no
  atlas-a2, atlas-a3, ascend-950: yes
deterministic: yes
statuses: [161001, 161002]
parameters:
- name: shape
  ctype: aclIntArray*
  role: input
- name: prob
  ctype: double
  role: input
- name: seedTensor
  ctype: aclTensor*
  role: input
  dtypes: int64
  ranks: [1]
  formats: ND
  noncontiguous: yes
- name: offsetTensor
  ctype: aclTensor*
  role: input
  dtypes: int64
  ranks: [1]
  formats: ND
  noncontiguous: yes
- name: offset
  ctype: int64_t
  role: input
- name: probDataType
  ctype: aclDataType
  role: input
  dtypes: float32, float16, bfloat16
- name: out
  ctype: aclTensor*
  role: output
  dtypes: uint8
  formats: ND
  noncontiguous: yes
