format: 1
api: aclnnUpsampleLinear1dBackward
source: ops-cv/image/upsample_bilinear2d_grad/docs/aclnnUpsampleLinear1dBackward.md
support:
  atlas-training, atlas-a2, atlas-a3, ascend-950: yes
  atlas-inference, atlas-200i-500-a2: no
deterministic:
  atlas-training, atlas-a2, atlas-a3: yes
  ascend-950: no
statuses: [161001, 161002]
limits: [gradOut, outputSize, inputSize, scales, out, constraints]
parameters:
- name: gradOut
  ctype: aclTensor*
  role: input
  dtypes:
    atlas-training: float32, float16
    default: float32, float16, bfloat16
  ranks: [3]
  formats: ND, NCL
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
- name: scales
  ctype: double
  role: input
- name: out
  ctype: aclTensor*
  role: output
  same_as: gradOut
  dtypes:
    atlas-training: float32, float16
    default: float32, float16, bfloat16
  ranks: [3]
  formats: NCL
  noncontiguous: yes
