format: 1
api: aclnnGridSampler3D
source: ops-cv/image/grid_sample/docs/aclnnGridSampler3D.md
support:
  atlas-training, atlas-a2, atlas-a3, ascend-950: yes
  atlas-inference, atlas-200i-500-a2: no
deterministic: yes
statuses: [161001, 161002]
limits: [input, grid, paddingMode, out, constraints]
parameters:
- name: input
  ctype: aclTensor*
  role: input
  dtypes:
    atlas-training: float16, float32, float64
    atlas-a2, atlas-a3, ascend-950: float16, float32, float64, bfloat16
  ranks: [5]
  formats: NCDHW, NDHWC, ND
  noncontiguous: yes
- name: grid
  ctype: aclTensor*
  role: input
  same_as: input
  dtypes:
    atlas-training: float16, float32, float64
    atlas-a2, atlas-a3, ascend-950: float16, float32, float64, bfloat16
  ranks: [5]
  formats: ND
  noncontiguous: yes
- name: interpolationMode
  ctype: int64_t
  role: input
  values: [0, 1]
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
    atlas-training: float16, float32, float64
    atlas-a2, atlas-a3, ascend-950: float16, float32, float64, bfloat16
  ranks: [5]
  formats: NCDHW, NDHWC, ND
  noncontiguous: yes
