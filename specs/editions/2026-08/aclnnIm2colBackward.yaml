format: 1
api: aclnnIm2colBackward
source: ops-cv/image/col2im/docs/aclnnIm2colBackward.md
support:
  atlas-training, atlas-inference, atlas-200i-500-a2: no
  atlas-a2, atlas-a3, ascend-950: yes
deterministic: yes
statuses: [161001, 161002]
limits: [inputSize, kernelSize, dilation, padding, stride]
parameters:
- name: gradOutput
  ctype: aclTensor*
  role: input
  dtypes: bfloat16, float16, float32
  ranks: 2-3
  formats: ND
  noncontiguous: yes
- name: inputSize
  ctype: aclIntArray*
  role: input
  dtypes: int64
- name: kernelSize
  ctype: aclIntArray*
  role: input
  dtypes: int64
- name: dilation
  ctype: aclIntArray*
  role: input
  dtypes: int64
- name: padding
  ctype: aclIntArray*
  role: input
  dtypes: int64
- name: stride
  ctype: aclIntArray*
  role: input
  dtypes: int64
- name: out
  ctype: aclTensor*
  role: output
  dtypes: bfloat16, float16, float32
  formats: ND
  noncontiguous: yes
  ranks: 3-4
