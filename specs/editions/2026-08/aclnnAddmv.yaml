format: 1
api: aclnnAddmv
source: ops-nn/matmul/addmv/docs/aclnnAddmv.md
support:
  atlas-training, atlas-inference, atlas-a2, atlas-a3, ascend-950: yes
  atlas-200i-500-a2: no
deterministic:
  atlas-training, atlas-inference: no
  atlas-a2, atlas-a3: unknown
  ascend-950: yes
statuses: [161001, 161002]
limits: [self, mat, vec, out, cubeMathType]
parameters:
- name: self
  ctype: aclTensor*
  role: input
  dtypes:
    atlas-training, atlas-inference: float16, float32, int32, int64, int16, int8, uint8, float64, bool
    atlas-a2, atlas-a3, ascend-950: bfloat16, float16, float32, int32, int64, int16, int8, uint8, float64, bool
  ranks: [1]
  formats: ND
  noncontiguous: yes
- name: mat
  ctype: aclTensor*
  role: input
  dtypes:
    atlas-training, atlas-inference: float16, float32, int32, int64, int16, int8, uint8, float64, bool
    atlas-a2, atlas-a3, ascend-950: bfloat16, float16, float32, int32, int64, int16, int8, uint8, float64, bool
  ranks: [2]
  formats: ND
  noncontiguous: yes
- name: vec
  ctype: aclTensor*
  role: input
  dtypes:
    atlas-training, atlas-inference: float16, float32, int32, int64, int16, int8, uint8, float64, bool
    atlas-a2, atlas-a3, ascend-950: bfloat16, float16, float32, int32, int64, int16, int8, uint8, float64, bool
  ranks: [1]
  formats: ND
  noncontiguous: yes
- name: alpha
  ctype: aclScalar*
  role: input
  dtypes: float32, float16, float64, int8, int16, int32, int64, uint8
- name: beta
  ctype: aclScalar*
  role: input
  dtypes: float32, float16, float64, int8, int16, int32, int64, uint8
- name: out
  ctype: aclTensor*
  role: output
  dtypes:
    atlas-training, atlas-inference: float16, float32, int32, int64, int16, int8, uint8, float64
    atlas-a2, atlas-a3, ascend-950: bfloat16, float16, float32, int32, int64, int16, int8, uint8, float64
  ranks: [1]
  formats: ND
  noncontiguous: yes
- name: cubeMathType
  ctype: int8_t
  role: input
  values: [0, 1, 2, 3]
