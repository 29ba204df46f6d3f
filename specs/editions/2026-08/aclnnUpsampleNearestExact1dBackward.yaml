format: 1
api: aclnnUpsampleNearestExact1dBackward
source: ops-cv/image/upsample_nearest_exact2d_grad/docs/aclnnUpsampleNearestExact1dBackward.md
support:
  atlas-training, atlas-inference, atlas-200i-500-a2: no
  atlas-a2, atlas-a3, ascend-950: yes
deterministic: yes
statuses: [161001, 161002]
limits: [gradOutput, outputSize, inputSize, scales, out, constraints]
parameters:
- name: gradOutput
  ctype: aclTensor*
  role: input
  dtypes: float32, float16, bfloat16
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
  same_as: gradOutput
  dtypes: float32, float16, bfloat16
  ranks: [3]
  formats: NCL, ND
  noncontiguous: yes
