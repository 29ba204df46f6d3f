format: 1
api: aclnnUpsampleNearestExact3dBackward
source: ops-cv/image/upsample_nearest_exact3d_grad/docs/aclnnUpsampleNearestExact3dBackward.md
support:
  atlas-training, atlas-inference, atlas-200i-500-a2: no
  atlas-a2, atlas-a3, ascend-950: yes
deterministic: yes
statuses: [161001, 161002]
limits: [gradOut, outputSize, inputSize, scalesD, scalesH, scalesW, gradInput, constraints]
parameters:
- name: gradOut
  ctype: aclTensor*
  role: input
  dtypes: float32, float16, bfloat16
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
  dtypes: float32, float16, bfloat16
  ranks: [5]
  formats: NCDHW, NDHWC
  noncontiguous: yes
