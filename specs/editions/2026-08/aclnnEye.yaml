format: 1
api: aclnnEye
source: ops-math/math/eye/docs/aclnnEye.md
support:
  atlas-training, atlas-inference, atlas-a2, atlas-a3, ascend-950: yes
  atlas-200i-500-a2: no
deterministic: yes
statuses: [161001, 161002]
limits: [n, m]
parameters:
- name: n
  ctype: int64_t
  role: input
- name: m
  ctype: int64_t
  role: input
- name: out
  ctype: aclTensor*
  role: output
  dtypes:
    atlas-training, atlas-inference: float16, float32, int32, int16, int8, uint8, int64, bool
    atlas-a2, atlas-a3, ascend-950: float16, float32, int32, int16, int8, uint8, int64, bool, bfloat16
  ranks: [2]
  formats: ND
