format: 1
api: aclnnRmsNormGrad
source: ops-nn/norm/rms_norm_grad/docs/aclnnRmsNormGrad.md
support:
  atlas-training, atlas-200i-500-a2: no
  atlas-inference, atlas-a2, atlas-a3, ascend-950: yes
deterministic:
  atlas-inference, atlas-a2, atlas-a3: no
  ascend-950: yes
statuses: [161001, 161002, 561002]
limits: [x, rstd, gamma, dxOut, dgammaOut, constraints]
parameters:
- name: dy
  ctype: aclTensor*
  role: input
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
- name: rstd
  ctype: aclTensor*
  role: input
  dtypes: float32
  ranks: 1-8
  formats: ND
  noncontiguous: yes
- name: gamma
  ctype: aclTensor*
  role: input
  dtypes:
    atlas-inference: float32, float16
    atlas-a2, atlas-a3, ascend-950: float32, float16, bfloat16
  ranks: 1-7
  formats: ND
  noncontiguous: yes
- name: dxOut
  ctype: aclTensor*
  role: output
  dtypes:
    atlas-inference: float32, float16
    atlas-a2, atlas-a3, ascend-950: float32, float16, bfloat16
  ranks: 2-8
  formats: ND
  noncontiguous: yes
- name: dgammaOut
  ctype: aclTensor*
  role: output
  dtypes: float32
  ranks: 1-7
  formats: ND
  noncontiguous: yes
combinations:
  atlas-inference:
  - {dy: float16, x: float16, rstd: float32, gamma: float16, dxOut: float16, dgammaOut: float32}
  - {dy: float32, x: float32, rstd: float32, gamma: float32, dxOut: float32, dgammaOut: float32}
  atlas-a2, atlas-a3, ascend-950:
  - {dy: float16, x: float16, rstd: float32, gamma: float32, dxOut: float16, dgammaOut: float32}
  - {dy: bfloat16, x: bfloat16, rstd: float32, gamma: float32, dxOut: bfloat16, dgammaOut: float32}
  - {dy: float16, x: float16, rstd: float32, gamma: float16, dxOut: float16, dgammaOut: float32}
  - {dy: float32, x: float32, rstd: float32, gamma: float32, dxOut: float32, dgammaOut: float32}
  - {dy: bfloat16, x: bfloat16, rstd: float32, gamma: bfloat16, dxOut: bfloat16, dgammaOut: float32}
