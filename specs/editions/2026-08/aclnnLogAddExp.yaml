format: 1
api: aclnnLogAddExp
source: ops-math/math/log_add_exp/docs/aclnnLogAddExp.md
support:
  atlas-training, atlas-inference, atlas-a2, atlas-a3, ascend-950: yes
  atlas-200i-500-a2: no
deterministic: yes
statuses: [161001, 161002]
limits: [self, other, out]
parameters:
- name: self
  ctype: aclTensor*
  role: input
  dtypes:
    atlas-training, atlas-inference: float16, float32, float64, uint8, int8, uint16, int16, uint32, int32, uint64, int64, bool
    atlas-a2, atlas-a3, ascend-950: float16, float32, float64, uint8, int8, uint16, int16, uint32, int32, uint64, int64, bool, bfloat16
  ranks: 0-8
  formats: ND
  noncontiguous: yes
- name: other
  ctype: aclTensor*
  role: input
  dtypes:
    atlas-training, atlas-inference: float16, float32, float64, uint8, int8, uint16, int16, uint32, int32, uint64, int64, bool
    atlas-a2, atlas-a3, ascend-950: float16, float32, float64, uint8, int8, uint16, int16, uint32, int32, uint64, int64, bool, bfloat16
  ranks: 0-8
  formats: ND
  noncontiguous: yes
- name: out
  ctype: aclTensor*
  role: output
  dtypes:
    atlas-training, atlas-inference: float32, float16
    atlas-a2, atlas-a3, ascend-950: float32, float16, bfloat16
  ranks: 0-8
  formats: ND
  noncontiguous: yes
