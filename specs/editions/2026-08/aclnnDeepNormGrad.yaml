format: 1
api: aclnnDeepNormGrad
source: ops-nn/norm/deep_norm_grad/docs/aclnnDeepNormGrad.md
support:
  atlas-training, atlas-200i-500-a2: no
  atlas-inference, atlas-a2, atlas-a3, ascend-950: yes
deterministic: no
statuses: [161001, 161002]
limits: [dy, gx, gamma, mean, rstd, dxOut, dgxOut, dbetaOut, dgammaOut, constraints]
parameters:
- name: dy
  ctype: aclTensor*
  role: input
  same_as: x
  dtypes:
    atlas-inference: float32, float16
    atlas-a2, atlas-a3, ascend-950: float32, float16, bfloat16
  ranks: 2-8
  formats: ND
  noncontiguous: yes
- name: x
  ctype: aclTensor*
  role: input
  dtypes:
    atlas-inference: float32, float16
    atlas-a2, atlas-a3, ascend-950: float32, float16, bfloat16
  ranks: 2-8
  formats: ND
  noncontiguous: yes
- name: gx
  ctype: aclTensor*
  role: input
  same_as: x
  dtypes:
    atlas-inference: float32, float16
    atlas-a2, atlas-a3, ascend-950: float32, float16, bfloat16
  ranks: 2-8
  formats: ND
  noncontiguous: yes
- name: gamma
  ctype: aclTensor*
  role: input
  same_as: x
  dtypes:
    atlas-inference: float32, float16
    atlas-a2, atlas-a3, ascend-950: float32, float16, bfloat16
  ranks: 1-7
  formats: ND
  noncontiguous: yes
- name: mean
  ctype: aclTensor*
  role: input
  dtypes: float32
  ranks: 2-8
  formats: ND
  noncontiguous: yes
- name: rstd
  ctype: aclTensor*
  role: input
  dtypes: float32
  ranks: 2-8
  formats: ND
  noncontiguous: yes
- name: alpha
  ctype: double
  role: input
- name: dxOut
  ctype: aclTensor*
  role: output
  same_as: x
  dtypes:
    atlas-inference: float32, float16
    atlas-a2, atlas-a3, ascend-950: float32, float16, bfloat16
  ranks: 2-8
  formats: ND
  noncontiguous: no
- name: dgxOut
  ctype: aclTensor*
  role: output
  same_as: x
  dtypes:
    atlas-inference: float32, float16
    atlas-a2, atlas-a3, ascend-950: float32, float16, bfloat16
  ranks: 2-8
  formats: ND
  noncontiguous: no
- name: dbetaOut
  ctype: aclTensor*
  role: output
  dtypes: float32
  ranks: 1-7
  formats: ND
  noncontiguous: no
- name: dgammaOut
  ctype: aclTensor*
  role: output
  dtypes: float32
  ranks: 1-7
  formats: ND
  noncontiguous: no
