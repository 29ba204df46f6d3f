format: 1
api: aclnnReflectionPad3dBackward
source: ops-math/conversion/reflection_pad3d_grad/docs/aclnnReflectionPad3dBackward.md
support:
  atlas-training, atlas-inference, atlas-a2, atlas-a3, ascend-950: yes
  atlas-200i-500-a2: no
deterministic: yes
statuses: [161001, 161002]
limits: [gradOutput, padding]
parameters:
- name: gradOutput
  ctype: aclTensor*
  role: input
  same_as: self
  dtypes: bfloat16, float16, float32, float64, complex64, complex128
  ranks: 4-5
  formats: ND
  noncontiguous: yes
- name: self
  ctype: aclTensor*
  role: input
  dtypes: bfloat16, float16, float32, float64, complex64, complex128
  ranks: 4-5
  formats: ND
  noncontiguous: yes
- name: padding
  ctype: aclIntArray*
  role: input
  dtypes: int64
- name: gradInput
  ctype: aclTensor*
  role: output
  same_as: self
  dtypes: bfloat16, float16, float32, float64, complex64, complex128
  ranks: 4-5
  formats: ND
  noncontiguous: yes
