format: 1
api: aclnnLog1p
source: ops-math/math/log1p/docs/aclnnLog1p&aclnnInplaceLog1p.md
support:
  atlas-training, atlas-inference, atlas-a2, atlas-a3, ascend-950: yes
  atlas-200i-500-a2: no
deterministic: yes
statuses: [161001, 161002]
limits: [self, out]
parameters:
- name: self
  ctype: aclTensor*
  role: input
  dtypes:
    atlas-training, atlas-inference: int8, int16, int32, int64, uint8, bool, float32, float16, float64
    atlas-a2, atlas-a3, ascend-950: int8, int16, int32, int64, uint8, bool, float32, float16, float64, bfloat16
  ranks: 0-8
  formats: ND
  noncontiguous: yes
- name: out
  ctype: aclTensor*
  role: output
  dtypes:
    atlas-training, atlas-inference: float32, float16, float64
    atlas-a2, atlas-a3, ascend-950: float32, float16, float64, bfloat16
  ranks: 0-8
  formats: ND
  noncontiguous: yes
