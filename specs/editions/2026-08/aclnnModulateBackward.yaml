format: 1
api: aclnnModulateBackward
source: ops-nn/vfusion/modulate_grad/docs/aclnnModulateBackward.md
support:
  atlas-training, atlas-inference, atlas-200i-500-a2: no
  atlas-a2, atlas-a3, ascend-950: yes
deterministic: yes
statuses: [161001, 161002]
limits: [scale, shift, grad_input, grad_scale, grad_shift, constraints]
parameters:
- name: grad_output
  ctype: aclTensor*
  role: input
  dtypes: float32, float16, bfloat16
  ranks: [3]
  formats: ND
  noncontiguous: yes
- name: input
  ctype: aclTensor*
  role: input
  dtypes: float32, float16, bfloat16
  ranks: [3]
  formats: ND
  noncontiguous: yes
- name: scale
  ctype: aclTensor*
  role: input
  optional: yes
  dtypes: float32, float16, bfloat16
  ranks: [2]
  formats: ND
  noncontiguous: yes
- name: shift
  ctype: aclTensor*
  role: input
  optional: yes
  dtypes: float32, float16, bfloat16
  ranks: [2]
  formats: ND
  noncontiguous: yes
- name: grad_input
  ctype: aclTensor*
  role: output
  same_as: input
  dtypes: float32, float16, bfloat16
  formats: ND
  noncontiguous: yes
- name: grad_scale
  ctype: aclTensor*
  role: output
  same_as: scale
  dtypes: float32, float16, bfloat16
  formats: ND
  noncontiguous: yes
- name: grad_shift
  ctype: aclTensor*
  role: output
  same_as: shift
  dtypes: float32, float16, bfloat16
  formats: ND
  noncontiguous: yes
