format: 1
api: aclnnUnfoldGrad
source: ops-math/conversion/unfold_grad/docs/aclnnUnfoldGrad.md
support:
  atlas-training, atlas-inference, atlas-200i-500-a2: no
  atlas-a2, atlas-a3, ascend-950: yes
deterministic: yes
statuses: [161001, 161002, 561002]
limits: [gradOut, inputSizes, dim, size, step, constraints]
parameters:
- name: gradOut
  ctype: aclTensor*
  role: input
  dtypes: float32, float16, bfloat16
  ranks: 1-8
  formats: ND
- name: inputSizes
  ctype: aclIntArray*
  role: input
  dtypes: int64
- name: dim
  ctype: int64_t
  role: input
- name: size
  ctype: int64_t
  role: input
- name: step
  ctype: int64_t
  role: input
- name: gradIn
  ctype: aclTensor*
  role: output
  same_as: gradOut
  dtypes: float32, float16, bfloat16
  ranks: 1-8
  formats: ND
