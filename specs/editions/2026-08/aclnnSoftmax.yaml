format: 1
api: aclnnSoftmax
source: ops-nn/activation/softmax_v2/docs/aclnnSoftmax.md
support: yes
deterministic: yes
statuses: [161001, 161002]
limits: [dim, out]
parameters:
- name: self
  ctype: aclTensor*
  role: input
  dtypes:
    atlas-training, atlas-inference, atlas-200i-500-a2: float16, float32, float64
    atlas-a2, atlas-a3, ascend-950: float16, float32, float64, bfloat16
  ranks: 0-8
  formats: ND
  noncontiguous: yes
- name: dim
  ctype: int64_t
  role: input
- name: out
  ctype: aclTensor*
  role: output
  dtypes:
    atlas-training, atlas-inference, atlas-200i-500-a2: float16, float32, float64
    atlas-a2, atlas-a3, ascend-950: float16, float32, float64, bfloat16
  ranks: 0-8
  formats: ND
  noncontiguous: yes
unspecified:
  scalar-reduction: A 0-d input counts as one element on axis 0, or -1.
