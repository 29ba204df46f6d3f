format: 1
api: aclnnRoundDecimals
source: ops-math/math/round/docs/aclnnRoundDecimals&aclnnInplaceRoundDecimals.md
support:
  atlas-training, atlas-a2, atlas-a3, ascend-950: yes
  atlas-inference, atlas-200i-500-a2: no
deterministic: yes
statuses: [161001, 161002]
limits: [decimals, out, constraints]
parameters:
- name: self
  ctype: aclTensor*
  role: input
  dtypes:
    atlas-training: float32, float16, float64, int32, int64
    atlas-a2, atlas-a3, ascend-950: float32, bfloat16, float16, float64, int32, int64
  ranks: 0-8
  formats: ND
  noncontiguous: yes
- name: decimals
  ctype: int64_t
  role: input
- name: out
  ctype: aclTensor*
  role: output
  dtypes:
    atlas-training: float32, float16, float64, int32, int64
    atlas-a2, atlas-a3, ascend-950: float32, bfloat16, float16, float64, int32, int64
  ranks: 0-8
  formats: ND
  noncontiguous: yes
