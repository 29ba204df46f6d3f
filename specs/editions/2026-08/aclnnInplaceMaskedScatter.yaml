format: 1
api: aclnnInplaceMaskedScatter
source: ops-nn/index/masked_scatter/docs/aclnnInplaceMaskedScatter.md
support:
  atlas-training, atlas-inference, atlas-200i-500-a2: no
  atlas-a2, atlas-a3, ascend-950: yes
deterministic: yes
statuses: [161001, 161002]
limits: [mask, source]
parameters:
- name: selfRef
  ctype: aclTensor*
  role: inout
  dtypes: float32, float16, float64, int8, int16, int32, int64, uint8, bool, bfloat16
  formats: ND
  noncontiguous: yes
- name: mask
  ctype: aclTensor*
  role: input
  dtypes: bool, uint8
  formats: ND
- name: source
  ctype: aclTensor*
  role: input
  same_as: selfRef
  dtypes: float32, float16, float64, int8, int16, int32, int64, uint8, bool, bfloat16
  formats: ND
