format: 1
api: aclnnSinc
source: ops-math/math/sinc/docs/aclnnSinc&aclnnInplaceSinc.md
support:
  atlas-training, atlas-a2, atlas-a3, ascend-950: yes
  atlas-inference, atlas-200i-500-a2: no
deterministic: yes
statuses: [161001, 161002]
limits: [self, out, constraints]
parameters:
- name: self
  ctype: aclTensor*
  role: input
  dtypes:
    atlas-training: int8, int16, int32, int64, uint8, bool, float32, float16, float64
    atlas-a2, atlas-a3: int8, int16, int32, int64, uint8, bool, float32, float16, float64, bfloat16
    ascend-950: unknown
  ranks: 0-8
  formats: ND
  noncontiguous: yes
- name: out
  ctype: aclTensor*
  role: output
  dtypes:
    atlas-training: float32, float16, float64
    atlas-a2, atlas-a3: float32, float16, float64, bfloat16
    ascend-950: unknown
  ranks: 0-8
  formats: ND
  noncontiguous: yes
