format: 1
api: aclnnTanhBackward
source: ops-math/math/tanh_grad/docs/aclnnTanhBackward.md
support:
  atlas-training, atlas-inference, atlas-a2, atlas-a3, ascend-950: yes
  atlas-200i-500-a2: no
deterministic: yes
statuses: [161001, 161002]
limits: [gradOutput, output, gradInput]
parameters:
- name: gradOutput
  ctype: aclTensor*
  role: input
  same_as: output
  dtypes:
    atlas-training, atlas-inference: float32, float16, float64
    atlas-a2, atlas-a3, ascend-950: float32, float16, float64, bfloat16
  formats: ND
  noncontiguous: yes
- name: output
  ctype: aclTensor*
  role: input
  same_as: gradOutput
  dtypes:
    atlas-training, atlas-inference: float32, float16, float64
    atlas-a2, atlas-a3, ascend-950: float32, float16, float64, bfloat16
  formats: ND
  noncontiguous: yes
- name: gradInput
  ctype: aclTensor*
  role: output
  same_as: gradOutput
  dtypes:
    atlas-training, atlas-inference: float32, float16, float64
    atlas-a2, atlas-a3, ascend-950: float32, float16, float64, bfloat16
  formats: ND
  noncontiguous: yes
