format: 1
api: aclnnAddRmsNormQuantV2
source: ops-nn/norm/add_rms_norm_quant_v2/docs/aclnnAddRmsNormQuantV2.md
support:
  atlas-training, atlas-200i-500-a2: no
  atlas-inference, atlas-a2, atlas-a3, ascend-950: yes
deterministic: yes
statuses: [161001, 161002]
parameters:
- name: x1
  ctype: aclTensor*
  role: input
  dtypes:
    atlas-inference: float16
    atlas-a2, atlas-a3: float16, bfloat16
    ascend-950: float32, float16, bfloat16
  ranks: 1-8
  formats: ND
  noncontiguous: yes
- name: x2
  ctype: aclTensor*
  role: input
  same_as: x1
  dtypes:
    atlas-inference: float16
    atlas-a2, atlas-a3: float16, bfloat16
    ascend-950: float32, float16, bfloat16
  ranks: 1-8
  formats: ND
  noncontiguous: yes
- name: gamma
  ctype: aclTensor*
  role: input
  same_as: x1
  dtypes:
    atlas-inference: float16
    atlas-a2, atlas-a3: float16, bfloat16
    ascend-950: float32, float16, bfloat16
  ranks: 1-8
  formats: ND
  noncontiguous: yes
- name: scales1
  ctype: aclTensor*
  role: input
  dtypes:
    atlas-inference: float32
    atlas-a2, atlas-a3: float32, bfloat16
    ascend-950: float32, float16, bfloat16
  ranks: 1-8
  formats: ND
  noncontiguous: yes
- name: scales2Optional
  ctype: aclTensor*
  role: input
  optional: yes
  same_as: scales1
  dtypes:
    atlas-inference: float32
    atlas-a2, atlas-a3: float32, bfloat16
    ascend-950: float32, float16, bfloat16
  ranks: 1-8
  formats: ND
  noncontiguous: yes
- name: zeroPoints1Optional
  ctype: aclTensor*
  role: input
  optional: yes
  dtypes:
    atlas-inference: int32
    atlas-a2, atlas-a3: int32, bfloat16
    ascend-950: int32, float32, float16, bfloat16
  ranks: 1-8
  formats: ND
  noncontiguous: yes
- name: zeroPoints2Optional
  ctype: aclTensor*
  role: input
  optional: yes
  same_as: zeroPoints1Optional
  dtypes:
    atlas-inference: int32
    atlas-a2, atlas-a3: int32, bfloat16
    ascend-950: int32, float32, float16, bfloat16
  ranks: 1-8
  formats: ND
  noncontiguous: yes
- name: betaOptional
  ctype: aclTensor*
  role: input
  optional: yes
  same_as: gamma
  dtypes:
    atlas-inference: float16
    atlas-a2, atlas-a3: float16, bfloat16
    ascend-950: float32, float16, bfloat16
  ranks: 1-8
  formats: ND
  noncontiguous: yes
- name: axis
  ctype: int64_t
  role: input
- name: epsilon
  ctype: double
  role: input
- name: divMode
  ctype: bool
  role: input
- name: y1Out
  ctype: aclTensor*
  role: output
  dtypes:
    atlas-inference, atlas-a2, atlas-a3: int8
    ascend-950: int8, hifloat8, float8_e5m2, float8_e4m3fn
  ranks: 1-8
  formats: ND
  noncontiguous: yes
- name: y2Out
  ctype: aclTensor*
  role: output
  same_as: y1Out
  dtypes:
    atlas-inference, atlas-a2, atlas-a3: int8
    ascend-950: int8, hifloat8, float8_e5m2, float8_e4m3fn
  ranks: 1-8
  formats: ND
  noncontiguous: yes
- name: xOut
  ctype: aclTensor*
  role: output
  same_as: x1
  dtypes:
    atlas-inference: float16
    atlas-a2, atlas-a3: float16, bfloat16
    ascend-950: float32, float16, bfloat16
  ranks: 1-8
  formats: ND
  noncontiguous: yes
- name: rmsNormOut
  ctype: aclTensor*
  role: output
  optional: yes
  same_as: x1
  dtypes:
    atlas-inference: float16
    atlas-a2, atlas-a3: float16, bfloat16
    ascend-950: float32, float16, bfloat16
  ranks: 1-8
  formats: ND
  noncontiguous: yes
