format: 1
api: aclnnNonzero
source: ops-nn/index/non_zero/docs/aclnnNonzero.md
support:
  atlas-training, atlas-inference, atlas-a2, atlas-a3, ascend-950: yes
  atlas-200i-500-a2: no
deterministic: yes
statuses: [161001, 161002]
limits: [constraints]
parameters:
- name: self
  ctype: aclTensor*
  role: input
  dtypes:
    atlas-training, atlas-inference: float32, float16, float64, int32, int64, int16, int8, uint8, bool
    atlas-a2, atlas-a3: float32, float16, float64, int32, int64, int16, int8, uint8, bool, bfloat16
    ascend-950: float32, float16, float64, int32, int64, int16, int8, uint8, bool, bfloat16, uint16, uint32, uint64
  ranks: 0-8
  formats: ND
  noncontiguous: yes
- name: out
  ctype: aclTensor*
  role: output
  dtypes: int64
  ranks: [2]
  formats: ND
  noncontiguous: no
