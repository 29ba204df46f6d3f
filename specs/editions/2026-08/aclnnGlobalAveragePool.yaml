format: 1
api: aclnnGlobalAveragePool
source: ops-math/math/reduce_mean/docs/aclnnGlobalAveragePool.md
support:
  atlas-training, atlas-inference, atlas-a2, atlas-a3, ascend-950: yes
  atlas-200i-500-a2: no
deterministic: yes
statuses: [161001, 161002]
limits: [out]
parameters:
- name: self
  ctype: aclTensor*
  role: input
  dtypes:
    atlas-training, atlas-inference: float32, float16, float64
    atlas-a2, atlas-a3, ascend-950: float32, float16, float64, bfloat16
  ranks: 4-8
  formats: ND, NCHW, NCDHW
  noncontiguous: yes
- name: out
  ctype: aclTensor*
  role: output
  same_as: self
  dtypes:
    atlas-training, atlas-inference: float32, float16, float64
    atlas-a2, atlas-a3, ascend-950: float32, float16, float64, bfloat16
  ranks: 4-8
  formats: ND, NCHW, NCDHW
  noncontiguous: yes
