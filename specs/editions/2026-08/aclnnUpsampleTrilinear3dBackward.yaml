format: 1
api: aclnnUpsampleTrilinear3dBackward
source: ops-cv/image/upsample_trilinear3d_backward/docs/aclnnUpsampleTrilinear3dBackward.md
support:
  atlas-training, atlas-inference, atlas-a2, atlas-a3: yes
  atlas-200i-500-a2, ascend-950: no
deterministic: yes
statuses: [161001, 161002]
limits: [gradOut, outputSize, inputSize, gradInput, constraints]
parameters:
- name: gradOut
  ctype: aclTensor*
  role: input
  dtypes:
    atlas-training: float32, float16, float64
    atlas-inference, atlas-a2, atlas-a3: float32, float16, bfloat16, float64
  ranks: [5]
  formats: NCDHW, NDHWC, ND
  noncontiguous: yes
- name: outputSize
  ctype: aclIntArray*
  role: input
  dtypes: int64
- name: inputSize
  ctype: aclIntArray*
  role: input
  dtypes: int64
- name: alignCorners
  ctype: bool
  role: input
- name: scalesD
  ctype: double
  role: input
- name: scalesH
  ctype: double
  role: input
- name: scalesW
  ctype: double
  role: input
- name: gradInput
  ctype: aclTensor*
  role: output
  same_as: gradOut
  dtypes:
    atlas-training: float32, float16, float64
    atlas-inference, atlas-a2, atlas-a3: float32, float16, bfloat16, float64
  ranks: [5]
  formats: NCDHW, NDHWC, ND
  noncontiguous: yes
