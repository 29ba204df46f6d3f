format: 1
api: aclnnSoftmaxBackward
source: ops-nn/activation/softmax_grad/docs/aclnnSoftmaxBackward.md
support:
  atlas-training, atlas-inference, atlas-a2, atlas-a3, ascend-950: yes
  atlas-200i-500-a2: no
deterministic: yes
statuses: [161001, 161002]
limits: [output, out]
parameters:
- name: gradOutput
  ctype: aclTensor*
  role: input
  dtypes: float16, float32, bfloat16
  ranks: 0-8
  formats: ND
  noncontiguous: yes
- name: output
  ctype: aclTensor*
  role: input
  same_as: gradOutput
  dtypes: float16, float32, bfloat16
  ranks: 0-8
  formats: ND
  noncontiguous: yes
- name: dim
  ctype: int64_t
  role: input
- name: out
  ctype: aclTensor*
  role: output
  dtypes: float16, float32, bfloat16
  ranks: 0-8
  formats: ND
  noncontiguous: yes
