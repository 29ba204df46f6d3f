format: 1
api: aclnnUpsampleNearest3dBackward
source: ops-cv/image/upsample_nearest3d_grad/docs/aclnnUpsampleNearest3dBackward.md
support:
  atlas-training, atlas-a2, atlas-a3, ascend-950: yes
  atlas-inference, atlas-200i-500-a2: no
deterministic: yes
statuses: [161001, 161002]
limits: [gradOut, outputSize, inputSize, gradInput, constraints]
parameters:
- name: gradOut
  ctype: aclTensor*
  role: input
  dtypes: float32, float16, float64, bfloat16
  ranks: [5]
  formats: NCDHW, NDHWC
  noncontiguous: yes
- name: outputSize
  ctype: aclIntArray*
  role: input
  dtypes: int64
- name: inputSize
  ctype: aclIntArray*
  role: input
  dtypes: int64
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
  dtypes: float32, float16, float64, bfloat16
  ranks: [5]
  formats: NCDHW, NDHWC
  noncontiguous: yes
