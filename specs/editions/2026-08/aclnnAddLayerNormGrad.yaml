format: 1
api: aclnnAddLayerNormGrad
source: ops-nn/norm/add_layer_norm_grad/docs/aclnnAddLayerNormGrad.md
support:
  atlas-training, atlas-200i-500-a2: no
  atlas-inference, atlas-a2, atlas-a3, ascend-950: yes
deterministic: no
statuses: [161001, 161002]
limits: [dy, x1, x2, rstd, mean, gamma, dsumOptional, dxOut, dgammaOut, dbetaOut, constraints]
parameters:
- name: dy
  ctype: aclTensor*
  role: input
  dtypes:
    atlas-inference: float32, float16
    atlas-a2, atlas-a3, ascend-950: float32, float16, bfloat16
  ranks: 1-8
  formats: ND
  noncontiguous: yes
- name: x1
  ctype: aclTensor*
  role: input
  same_as: dy
  dtypes:
    atlas-inference: float32, float16
    atlas-a2, atlas-a3, ascend-950: float32, float16, bfloat16
  ranks: 1-8
  formats: ND
  noncontiguous: yes
- name: x2
  ctype: aclTensor*
  role: input
  same_as: dy
  dtypes:
    atlas-inference: float32, float16
    atlas-a2, atlas-a3, ascend-950: float32, float16, bfloat16
  ranks: 1-8
  formats: ND
  noncontiguous: yes
- name: rstd
  ctype: aclTensor*
  role: input
  dtypes: float32
  ranks: 1-8
  formats: ND
  noncontiguous: yes
- name: mean
  ctype: aclTensor*
  role: input
  dtypes: float32
  ranks: 1-8
  formats: ND
  noncontiguous: yes
- name: gamma
  ctype: aclTensor*
  role: input
  same_as: dy
  dtypes:
    atlas-inference: float32, float16
    atlas-a2, atlas-a3, ascend-950: float32, float16, bfloat16
  ranks: 1-8
  formats: ND
  noncontiguous: yes
- name: dsumOptional
  ctype: aclTensor*
  role: input
  optional: yes
  same_as: dy
  dtypes:
    atlas-inference: float32, float16
    atlas-a2, atlas-a3, ascend-950: float32, float16, bfloat16
  ranks: 1-8
  formats: ND
  noncontiguous: yes
- name: dxOut
  ctype: aclTensor*
  role: output
  same_as: dy
  dtypes:
    atlas-inference: float32, float16
    atlas-a2, atlas-a3, ascend-950: float32, float16, bfloat16
  ranks: 1-8
  formats: ND
  noncontiguous: yes
- name: dgammaOut
  ctype: aclTensor*
  role: output
  dtypes: float32
  ranks: 1-8
  formats: ND
  noncontiguous: yes
- name: dbetaOut
  ctype: aclTensor*
  role: output
  dtypes: float32
  ranks: 1-8
  formats: ND
  noncontiguous: yes
