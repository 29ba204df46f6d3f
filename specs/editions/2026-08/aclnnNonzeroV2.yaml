format: 1
api: aclnnNonzeroV2
source: ops-nn/index/non_zero/docs/aclnnNonzeroV2.md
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
    atlas-training, atlas-inference: float32, float64, int8, uint8, int16, uint16, int32, uint32, int64, uint64, float16, bool
    atlas-a2, atlas-a3, ascend-950: float32, float64, int8, uint8, int16, uint16, int32, uint32, int64, uint64, float16, bool, bfloat16
  formats: ND
  noncontiguous: yes
- name: out
  ctype: aclTensor*
  role: output
  dtypes: int64
  formats: ND
  noncontiguous: yes
