format: 1
api: aclnnRmsNormGradQuant
source: ops-nn/norm/rms_norm_grad_quant/docs/aclnnRmsNormGradQuant.md
support:
  atlas-training, atlas-inference, atlas-200i-500-a2, atlas-a2, atlas-a3: no
  ascend-950: yes
deterministic: yes
statuses: [161001, 161002]
limits: [x, rstd, gamma, scalesX, quantMode, dxOut, dgammaOut, constraints]
parameters:
- name: dy
  ctype: aclTensor*
  role: input
  dtypes: float32, float16, bfloat16
  ranks: 2-8
  formats: ND
  noncontiguous: yes
- name: x
  ctype: aclTensor*
  role: input
  same_as: dy
  dtypes: float32, float16, bfloat16
  ranks: 2-8
  formats: ND
  noncontiguous: yes
- name: rstd
  ctype: aclTensor*
  role: input
  dtypes: float32
  ranks: 1-7
  formats: ND
  noncontiguous: yes
- name: gamma
  ctype: aclTensor*
  role: input
  dtypes: float32, float16, bfloat16
  ranks: 1-7
  formats: ND
  noncontiguous: yes
- name: scalesX
  ctype: aclTensor*
  role: input
  dtypes: float32, float16, bfloat16
  ranks: [1]
  formats: ND
  noncontiguous: no
- name: offsetXOptional
  ctype: aclTensor*
  role: input
  optional: yes
  dtypes: int32
  ranks: [1]
  formats: ND
  noncontiguous: no
- name: quantMode
  ctype: char*
  role: input
  values: [static]
- name: divMode
  ctype: bool
  role: input
- name: dxOut
  ctype: aclTensor*
  role: output
  dtypes: hifloat8, int8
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
  ascend-950:
  - {dy: float16, x: float16, rstd: float32, gamma: float32, scalesX: float32, offsetXOptional: int32, dxOut: hifloat8, dgammaOut: float32}
  - {dy: bfloat16, x: bfloat16, rstd: float32, gamma: float32, scalesX: float32, offsetXOptional: int32, dxOut: hifloat8, dgammaOut: float32}
  - {dy: float16, x: float16, rstd: float32, gamma: float16, scalesX: float32, offsetXOptional: int32, dxOut: hifloat8, dgammaOut: float32}
  - {dy: float32, x: float32, rstd: float32, gamma: float32, scalesX: float32, offsetXOptional: int32, dxOut: hifloat8, dgammaOut: float32}
  - {dy: bfloat16, x: bfloat16, rstd: float32, gamma: bfloat16, scalesX: float32, offsetXOptional: int32, dxOut: hifloat8, dgammaOut: float32}
  - {dy: float16, x: float16, rstd: float32, gamma: float16, scalesX: float16, offsetXOptional: int32, dxOut: hifloat8, dgammaOut: float32}
  - {dy: bfloat16, x: bfloat16, rstd: float32, gamma: bfloat16, scalesX: bfloat16, offsetXOptional: int32, dxOut: hifloat8, dgammaOut: float32}
  - {dy: float16, x: float16, rstd: float32, gamma: float32, scalesX: float16, offsetXOptional: int32, dxOut: hifloat8, dgammaOut: float32}
  - {dy: bfloat16, x: bfloat16, rstd: float32, gamma: float32, scalesX: bfloat16, offsetXOptional: int32, dxOut: hifloat8, dgammaOut: float32}
  - {dy: float16, x: float16, rstd: float32, gamma: float32, scalesX: float32, offsetXOptional: int32, dxOut: int8, dgammaOut: float32}
  - {dy: bfloat16, x: bfloat16, rstd: float32, gamma: float32, scalesX: float32, offsetXOptional: int32, dxOut: int8, dgammaOut: float32}
  - {dy: float16, x: float16, rstd: float32, gamma: float16, scalesX: float32, offsetXOptional: int32, dxOut: int8, dgammaOut: float32}
  - {dy: float32, x: float32, rstd: float32, gamma: float32, scalesX: float32, offsetXOptional: int32, dxOut: int8, dgammaOut: float32}
  - {dy: bfloat16, x: bfloat16, rstd: float32, gamma: bfloat16, scalesX: float32, offsetXOptional: int32, dxOut: int8, dgammaOut: float32}
  - {dy: float16, x: float16, rstd: float32, gamma: float16, scalesX: float16, offsetXOptional: int32, dxOut: int8, dgammaOut: float32}
  - {dy: bfloat16, x: bfloat16, rstd: float32, gamma: bfloat16, scalesX: bfloat16, offsetXOptional: int32, dxOut: int8, dgammaOut: float32}
  - {dy: float16, x: float16, rstd: float32, gamma: float32, scalesX: float16, offsetXOptional: int32, dxOut: int8, dgammaOut: float32}
  - {dy: bfloat16, x: bfloat16, rstd: float32, gamma: float32, scalesX: bfloat16, offsetXOptional: int32, dxOut: int8, dgammaOut: float32}
