format: 1
api: aclnnGridSampler2D
source: ops-cv/image/grid_sample/docs/aclnnGridSampler2D.md
support: yes
deterministic: yes
statuses: [161001, 161002]
limits: [input, grid, interpolationMode, paddingMode, out, constraints]
parameters:
- name: input
  ctype: aclTensor*
  role: input
  dtypes:
    atlas-training: float32, float16, float64
    atlas-inference: float32
    atlas-200i-500-a2: float16
    atlas-a2, atlas-a3, ascend-950: float32, float16, float64, bfloat16
  ranks: [4]
  formats: ND
  noncontiguous: yes
- name: grid
  ctype: aclTensor*
  role: input
  same_as: input
  dtypes:
    atlas-training: float32, float16, float64
    atlas-inference: float32
    atlas-200i-500-a2: float16
    atlas-a2, atlas-a3, ascend-950: float32, float16, float64, bfloat16
  ranks: [4]
  formats: ND
  noncontiguous: yes
- name: interpolationMode
  ctype: int64_t
  role: input
  values: [0, 1, 2]
- name: paddingMode
  ctype: int64_t
  role: input
  values: [0, 1, 2]
- name: alignCorners
  ctype: bool
  role: input
- name: out
  ctype: aclTensor*
  role: output
  same_as: input
  dtypes:
    atlas-training: float32, float16, float64
    atlas-inference: float32
    atlas-200i-500-a2: float16
    atlas-a2, atlas-a3, ascend-950: float32, float16, float64, bfloat16
  ranks: [4]
  formats: ND
  noncontiguous: yes
