format: 1
api: aclnnStridedSliceAssignV2
source: ops-math/conversion/strided_slice_assign_v2/docs/aclnnStridedSliceAssignV2.md
support:
  atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: no
  atlas-a2, atlas-a3: yes
deterministic: yes
statuses: [161001, 161002]
limits: [inputValue, strides]
parameters:
- name: varRef
  ctype: aclTensor*
  role: inout
  dtypes: float16, float32, bfloat16, int32, int64, float64, int8
  ranks: 1-8
  formats: ND
  noncontiguous: yes
- name: inputValue
  ctype: aclTensor*
  role: input
  dtypes: float16, float32, bfloat16, int32, int64, float64, int8
  formats: ND
  noncontiguous: yes
- name: begin
  ctype: aclIntArray*
  role: input
  dtypes: int64
- name: end
  ctype: aclIntArray*
  role: input
  dtypes: int64
- name: strides
  ctype: aclIntArray*
  role: input
  dtypes: int64
- name: axesOptional
  ctype: aclIntArray*
  role: input
  optional: yes
  dtypes: int64
