format: 1
api: aclnnSignbit
source: ops-math/math/signbit/docs/aclnnSignbit.md
support:
  atlas-training, atlas-a2, atlas-a3, ascend-950: yes
  atlas-inference, atlas-200i-500-a2: no
deterministic: yes
statuses: [161001, 161002]
parameters:
- name: self
  ctype: aclTensor*
  role: input
  dtypes:
    atlas-training: float32, float16, int32, uint32, int64, uint64, int16, uint16, int8, uint8, bool, float64
    atlas-a2, atlas-a3, ascend-950: float32, float16, bfloat16, int32, uint32, int64, uint64, int16, uint16, int8, uint8, bool, float64
  ranks: 0-8
  formats: ND
  noncontiguous: yes
- name: out
  ctype: aclTensor*
  role: output
  dtypes: unknown
  ranks: 0-8
  formats: ND
