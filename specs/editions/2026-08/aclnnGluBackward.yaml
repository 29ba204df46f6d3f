format: 1
api: aclnnGluBackward
source: ops-nn/activation/glu_grad/docs/aclnnGluBackward.md
support:
  atlas-training, atlas-inference, atlas-a2, atlas-a3, ascend-950: yes
  atlas-200i-500-a2: no
deterministic: yes
statuses: [161001, 161002]
limits: [self, dim, out]
parameters:
- name: gradOut
  ctype: aclTensor*
  role: input
  same_as: self
  dtypes:
    atlas-training, atlas-inference: float64, float32, float16
    atlas-a2, atlas-a3, ascend-950: float64, float32, float16, bfloat16
  formats: ND
  noncontiguous: yes
- name: self
  ctype: aclTensor*
  role: input
  dtypes:
    atlas-training, atlas-inference: float64, float32, float16
    atlas-a2, atlas-a3, ascend-950: float64, float32, float16, bfloat16
  formats: ND
  noncontiguous: yes
- name: dim
  ctype: int64_t
  role: input
- name: out
  ctype: aclTensor*
  role: output
  same_as: self
  dtypes:
    atlas-training, atlas-inference: float64, float32, float16
    atlas-a2, atlas-a3, ascend-950: float64, float32, float16, bfloat16
  formats: ND
  noncontiguous: yes
