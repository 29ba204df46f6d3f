format: 1
api: aclnnGridSampler3DBackward
source: ops-cv/image/grid_sampler3_d_grad/docs/aclnnGridSampler3DBackward.md
support:
  atlas-training, atlas-a2, atlas-a3, ascend-950: yes
  atlas-inference, atlas-200i-500-a2: no
deterministic: no
statuses: [161001, 161002]
limits: [gradOutput, input, grid, paddingMode, inputGrad, gridGrad]
parameters:
- name: gradOutput
  ctype: aclTensor*
  role: input
  same_as: input
  dtypes:
    atlas-training: float16, float32, float64
    atlas-a2, atlas-a3, ascend-950: bfloat16, float16, float32, float64
  ranks: [5]
  formats: NCDHW, NDHWC
  noncontiguous: yes
- name: input
  ctype: aclTensor*
  role: input
  dtypes:
    atlas-training: float16, float32, float64
    atlas-a2, atlas-a3, ascend-950: bfloat16, float16, float32, float64
  ranks: [5]
  formats: NCDHW, NDHWC
  noncontiguous: yes
- name: grid
  ctype: aclTensor*
  role: input
  same_as: input
  dtypes:
    atlas-training: float16, float32, float64
    atlas-a2, atlas-a3, ascend-950: bfloat16, float16, float32, float64
  ranks: [5]
  formats: NDHWC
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
- name: outputMask
  ctype: aclBoolArray*
  role: input
- name: inputGrad
  ctype: aclTensor*
  role: output
  same_as: input
  dtypes:
    atlas-training: float16, float32, float64
    atlas-a2, atlas-a3, ascend-950: bfloat16, float16, float32, float64
  ranks: [5]
  formats: NCDHW, NDHWC
  noncontiguous: yes
- name: gridGrad
  ctype: aclTensor*
  role: output
  same_as: grid
  dtypes:
    atlas-training: float16, float32, float64
    atlas-a2, atlas-a3, ascend-950: bfloat16, float16, float32, float64
  ranks: [5]
  formats: NDHWC
  noncontiguous: yes
