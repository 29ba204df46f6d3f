format: 1
api: aclnnAddcmul
source: ops-math/math/addcmul/docs/aclnnAddcmul&aclnnInplaceAddcmul.md
support:
  atlas-training, atlas-a2, atlas-a3, ascend-950: yes
  atlas-inference, atlas-200i-500-a2: no
deterministic: yes
statuses: [161001, 161002]
limits: [self, tensor1, tensor2, value, out]
parameters:
- name: self
  ctype: aclTensor*
  role: input
  dtypes:
    atlas-training: float32, float16, float64, int32, int64, int8, uint8
    atlas-a2, atlas-a3, ascend-950: float32, float16, float64, bfloat16, int32, int64, int8, uint8
  ranks: 0-8
  formats: ND
  noncontiguous: yes
- name: tensor1
  ctype: aclTensor*
  role: input
  dtypes:
    atlas-training: float32, float16, float64, int32, int64, int8, uint8
    atlas-a2, atlas-a3, ascend-950: float32, float16, float64, bfloat16, int32, int64, int8, uint8
  ranks: 0-8
  formats: ND
  noncontiguous: yes
- name: tensor2
  ctype: aclTensor*
  role: input
  dtypes:
    atlas-training: float32, float16, float64, int32, int64, int8, uint8
    atlas-a2, atlas-a3, ascend-950: float32, float16, float64, bfloat16, int32, int64, int8, uint8
  ranks: 0-8
  formats: ND
  noncontiguous: yes
- name: value
  ctype: aclScalar*
  role: input
  dtypes:
    atlas-training: float32, float16, float64, int32, int64, int8, uint8
    atlas-a2, atlas-a3, ascend-950: float32, float16, float64, bfloat16, int32, int64, int8, uint8
- name: out
  ctype: aclTensor*
  role: output
  dtypes:
    atlas-training: float32, float16, float64, int32, int64, int8, uint8
    atlas-a2, atlas-a3, ascend-950: float32, float16, float64, bfloat16, int32, int64, int8, uint8
  ranks: 0-8
  formats: ND
  noncontiguous: yes
