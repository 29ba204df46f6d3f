format: 1
api: aclnnGridSampler2DBackward
source: ops-cv/image/grid_sampler2_d_grad/docs/aclnnGridSampler2DBackward.md
support:
  atlas-training, atlas-a2, atlas-a3, ascend-950: yes
  atlas-inference, atlas-200i-500-a2: no
deterministic: no
statuses: [161001, 161002]
limits: [input, grid, paddingMode, inputGrad, gridGrad]
parameters:
- name: gradOutput
  ctype: aclTensor*
  role: input
  same_as: input
  dtypes:
    atlas-training: float16, float32
    atlas-a2, atlas-a3, ascend-950: bfloat16, float16, float32, float64
  ranks: [4]
  formats: ND
  noncontiguous: yes
- name: input
  ctype: aclTensor*
  role: input
  dtypes:
    atlas-training: float16, float32
    atlas-a2, atlas-a3, ascend-950: bfloat16, float16, float32, float64
  ranks: [4]
  formats: ND
  noncontiguous: yes
- name: grid
  ctype: aclTensor*
  role: input
  same_as: input
  dtypes:
    atlas-training: float16, float32
    atlas-a2, atlas-a3, ascend-950: bfloat16, float16, float32, float64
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
- name: outputMask
  ctype: aclBoolArray*
  role: input
- name: inputGrad
  ctype: aclTensor*
  role: output
  same_as: input
  dtypes:
    atlas-training: float16, float32
    atlas-a2, atlas-a3, ascend-950: bfloat16, float16, float32, float64
  ranks: [4]
  formats: ND
  noncontiguous: yes
- name: gridGrad
  ctype: aclTensor*
  role: output
  same_as: input
  dtypes:
    atlas-training: float16, float32
    atlas-a2, atlas-a3, ascend-950: bfloat16, float16, float32, float64
  ranks: [4]
  formats: ND
  noncontiguous: yes
