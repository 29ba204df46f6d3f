format: 1
api: aclnnSwiGluGrad
source: ops-nn/activation/swi_glu_grad/docs/aclnnSwiGluGrad.md
support:
  atlas-training, atlas-200i-500-a2: no
  atlas-inference, atlas-a2, atlas-a3, ascend-950: yes
deterministic: yes
statuses: [161001, 161002]
limits: [yGrad, x, dim, out]
parameters:
- name: yGrad
  ctype: aclTensor*
  role: input
  dtypes:
    atlas-inference: float16, float32
    atlas-a2, atlas-a3, ascend-950: bfloat16, float16, float32
  ranks: 1-8
  formats: ND
  noncontiguous: no
- name: x
  ctype: aclTensor*
  role: input
  dtypes:
    atlas-inference: float16, float32
    atlas-a2, atlas-a3, ascend-950: bfloat16, float16, float32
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
    atlas-inference: float16, float32
    atlas-a2, atlas-a3, ascend-950: bfloat16, float16, float32
  ranks: 1-8
  formats: ND
  noncontiguous: no
