format: 1
api: aclnnLogSoftmaxBackward
source: ops-nn/activation/log_softmax_grad/docs/aclnnLogSoftmaxBackward.md
support:
  atlas-training, atlas-inference, atlas-a2, atlas-a3, ascend-950: yes
  atlas-200i-500-a2: no
deterministic: yes
statuses: [161001, 161002]
limits: [output, dim, out, constraints]
parameters:
- name: gradOutput
  ctype: aclTensor*
  role: input
  dtypes:
    atlas-training, atlas-inference: unknown
    atlas-a2, atlas-a3, ascend-950: float16, float32, bfloat16
  ranks: 1-8
  formats: ND
  noncontiguous: yes
- name: output
  ctype: aclTensor*
  role: input
  same_as: gradOutput
  dtypes:
    atlas-training, atlas-inference: unknown
    atlas-a2, atlas-a3, ascend-950: float16, float32, bfloat16
  ranks: 1-8
  formats: ND
  noncontiguous: yes
- name: dim
  ctype: int64_t
  role: input
- name: out
  ctype: aclTensor*
  role: output
  dtypes:
    atlas-training, atlas-inference: unknown
    atlas-a2, atlas-a3, ascend-950: float16, float32, bfloat16
  ranks: 1-8
  formats: ND
  noncontiguous: yes
