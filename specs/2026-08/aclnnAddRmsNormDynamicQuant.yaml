format: 1
api: aclnnAddRmsNormDynamicQuant
source: ops-nn/norm/add_rms_norm_dynamic_quant/docs/aclnnAddRmsNormDynamicQuant.md
support:
  atlas-training, atlas-inference, atlas-200i-500-a2: no
  atlas-a2, atlas-a3, ascend-950: yes
deterministic: yes
statuses: [161001, 161002]
parameters:
- name: x1
  ctype: aclTensor*
  role: input
  dtypes: float16, bfloat16
  ranks: 2-8
  formats: ND
  noncontiguous: yes
- name: x2
  ctype: aclTensor*
  role: input
  same_as: x1
  dtypes: float16, bfloat16
  ranks: 2-8
  formats: ND
  noncontiguous: yes
- name: gamma
  ctype: aclTensor*
  role: input
  same_as: x1
  dtypes: float16, bfloat16
  ranks: [1]
  formats: ND
  noncontiguous: yes
- name: smoothScale1Optional
  ctype: aclTensor*
  role: input
  optional: yes
  same_as: gamma
  dtypes: float16, bfloat16
  ranks: [1]
  formats: ND
  noncontiguous: yes
- name: smoothScale2Optional
  ctype: aclTensor*
  role: input
  optional: yes
  same_as: gamma
  dtypes: float16, bfloat16
  ranks: [1]
  formats: ND
  noncontiguous: yes
- name: epsilon
  ctype: double
  role: input
- name: y1Out
  ctype: aclTensor*
  role: output
  dtypes:
    atlas-a2, atlas-a3: int8
    ascend-950: int8, hifloat8, float8_e5m2, float8_e4m3fn
  ranks: 2-8
  formats: ND
  noncontiguous: yes
- name: y2Out
  ctype: aclTensor*
  role: output
  dtypes:
    atlas-a2, atlas-a3: int8
    ascend-950: int8, hifloat8, float8_e5m2, float8_e4m3fn
  ranks: 2-8
  formats: ND
  noncontiguous: yes
- name: xOut
  ctype: aclTensor*
  role: output
  same_as: x1
  dtypes: float16, bfloat16
  ranks: 2-8
  formats: ND
  noncontiguous: yes
- name: scale1Out
  ctype: aclTensor*
  role: output
  dtypes: float32
  ranks: 1-8
  formats: ND
  noncontiguous: no
- name: scale2Out
  ctype: aclTensor*
  role: output
  dtypes: float32
  ranks: 1-8
  formats: ND
  noncontiguous: no
