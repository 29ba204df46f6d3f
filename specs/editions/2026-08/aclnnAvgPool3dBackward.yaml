format: 1
api: aclnnAvgPool3dBackward
source: ops-nn/pooling/avg_pool3_d_grad/docs/aclnnAvgPool3dBackward.md
support:
  atlas-training, atlas-inference, atlas-200i-500-a2: no
  atlas-a2, atlas-a3, ascend-950: yes
deterministic: no
statuses: [161001, 161002]
limits: [kernelSize, stride, padding, output]
parameters:
- name: gradOutput
  ctype: aclTensor*
  role: input
  dtypes: float32, float16, bfloat16
  ranks: 4-5
  formats: ND
  noncontiguous: yes
- name: self
  ctype: aclTensor*
  role: input
  dtypes: float32, float16, bfloat16
  ranks: 4-5
  formats: ND
  noncontiguous: yes
- name: kernelSize
  ctype: aclIntArray*
  role: input
  dtypes: int64
- name: stride
  ctype: aclIntArray*
  role: input
  dtypes: int64
- name: padding
  ctype: aclIntArray*
  role: input
  dtypes: int64
- name: ceilMode
  ctype: bool
  role: input
- name: countIncludePad
  ctype: bool
  role: input
- name: divisorOverride
  ctype: int64_t
  role: input
- name: output
  ctype: aclTensor*
  role: output
  dtypes: float32, float16, bfloat16
  ranks: 4-5
  formats: ND
  noncontiguous: yes
