format: 1
api: aclnnCircularPad2dBackward
source: ops-math/conversion/circular_pad_grad/docs/aclnnCircularPad2dBackward.md
support:
  atlas-training, atlas-inference, atlas-200i-500-a2: no
  atlas-a2, atlas-a3, ascend-950: yes
deterministic: yes
statuses: [161001, 161002, 561103]
limits: [gradOutput, self, padding, gradInput, constraints]
parameters:
- name: gradOutput
  ctype: aclTensor*
  role: input
  dtypes: unknown
  ranks: 3-4
  formats: ND
  noncontiguous: yes
- name: self
  ctype: aclTensor*
  role: input
  dtypes: float16, bfloat16, float32
  ranks: 3-4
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
  dtypes: float16, bfloat16, float32
  ranks: 3-4
  formats: ND
  noncontiguous: yes
