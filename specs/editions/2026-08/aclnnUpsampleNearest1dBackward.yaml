format: 1
api: aclnnUpsampleNearest1dBackward
source: ops-cv/image/upsample_nearest2d_grad/docs/aclnnUpsampleNearest1dBackward.md
support:
  atlas-training, atlas-inference, atlas-a2, atlas-a3, ascend-950: yes
  atlas-200i-500-a2: no
deterministic: yes
statuses: [161001, 161002]
limits: [gradOut, outputSize, inputSize, out, constraints]
parameters:
- name: gradOut
  ctype: aclTensor*
  role: input
  dtypes:
    atlas-training, atlas-inference: float16
    atlas-a2, atlas-a3, ascend-950: float32, float16, bfloat16, float64
  ranks: [3]
  formats: NCL, ND
  noncontiguous: yes
- name: outputSize
  ctype: aclIntArray*
  role: input
  dtypes: int64
- name: inputSize
  ctype: aclIntArray*
  role: input
  dtypes: int64
- name: scales
  ctype: double
  role: input
- name: out
  ctype: aclTensor*
  role: output
  same_as: gradOut
  dtypes:
    atlas-training, atlas-inference: float16
    atlas-a2, atlas-a3, ascend-950: float32, float16, bfloat16, float64
  ranks: [3]
  formats: NCL, ND
  noncontiguous: yes
