format: 1
api: aclnnLogSoftmax
source: ops-nn/activation/log_softmax_v2/docs/aclnnLogSoftmax.md
support:
  atlas-training, atlas-inference, atlas-a2, atlas-a3, ascend-950: yes
  atlas-200i-500-a2: no
deterministic: yes
statuses: [161001, 161002]
limits: [dim, out]
parameters:
- name: self
  ctype: aclTensor*
  role: input
  dtypes:
    atlas-training, atlas-inference: float16, float32, float64
    atlas-a2, atlas-a3, ascend-950: float16, float32, float64, bfloat16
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
    atlas-training, atlas-inference: float16, float32, float64
    atlas-a2, atlas-a3, ascend-950: float16, float32, float64, bfloat16
  ranks: 1-8
  formats: ND
  noncontiguous: yes
unspecified:
  scalar-reduction: A 0-d input counts as one element on axis 0, or -1.
