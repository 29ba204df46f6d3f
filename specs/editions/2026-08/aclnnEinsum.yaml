format: 1
api: aclnnEinsum
source: ops-nn/matmul/batch_mat_mul_v3/docs/aclnnEinsum.md
support:
  atlas-training, atlas-200i-500-a2: no
  atlas-inference, atlas-a2, atlas-a3, ascend-950: yes
deterministic: yes
statuses: [161001, 161002]
limits: [tensors, equation, output, constraints]
parameters:
- name: tensors
  ctype: aclTensorList*
  role: input
  dtypes:
    atlas-inference: float16, int16, uint16, int32, uint32, int64, uint64
    atlas-a2, atlas-a3, ascend-950: float16, float32, int16, uint16, int32, uint32, int64, uint64
  formats: ND
  noncontiguous: yes
- name: equation
  ctype: char*
  role: input
- name: output
  ctype: aclTensor*
  role: output
  dtypes:
    atlas-inference: float16, int16, uint16, int32, uint32, int64, uint64
    atlas-a2, atlas-a3, ascend-950: float16, float32, int16, uint16, int32, uint32, int64, uint64
  formats: ND
  noncontiguous: yes
