format: 1
api: aclnnExpSegsumBackward
source: ops-math/math/exp_segsum_grad/docs/aclnnExpSegsumBackward.md
support:
  atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: no
  atlas-a2, atlas-a3: yes
deterministic: yes
statuses: [161001, 161002]
limits: [gradOutput, gradSelf, gradInput]
parameters:
- name: gradOutput
  ctype: aclTensor*
  role: input
  dtypes: float32, float16, bfloat16
  ranks: 4-5
  formats: ND
  noncontiguous: yes
- name: gradSelf
  ctype: aclTensor*
  role: input
  same_as: gradOutput
  dtypes: float32, float16, bfloat16
  ranks: 4-5
  formats: ND
  noncontiguous: yes
- name: gradInput
  ctype: aclTensor*
  role: output
  same_as: gradOutput
  dtypes: float32, float16, bfloat16
  ranks: 3-4
  formats: ND
  noncontiguous: yes
