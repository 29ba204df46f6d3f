format: 1
api: aclnnAddRmsNormQuantV2
source: ops-nn/norm/add_rms_norm_quant_v2/docs/aclnnAddRmsNormQuantV2.md
support:
  atlas-training, atlas-200i-500-a2: no
  atlas-inference, atlas-a2, atlas-a3, ascend-950: yes
deterministic: yes
statuses: [161001, 161002]
limits: [x2, gamma, scales1, scales2Optional, zeroPoints1Optional, zeroPoints2Optional, betaOptional, axis, divMode, y1Out, y2Out, xOut, rmsNormOut, constraints]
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
  values: [-1]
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
combinations:
  atlas-inference:
  - {x1: float16, x2: float16, gamma: float16, scales1: float32, scales2Optional: float32, zeroPoints1Optional: int32, zeroPoints2Optional: int32, betaOptional: float16, y1Out: int8, y2Out: int8, xOut: float16, rmsNormOut: float16}
  atlas-a2, atlas-a3:
  - {x1: float16, x2: float16, gamma: float16, scales1: float32, scales2Optional: float32, zeroPoints1Optional: int32, zeroPoints2Optional: int32, betaOptional: float16, y1Out: int8, y2Out: int8, xOut: float16, rmsNormOut: float16}
  - {x1: bfloat16, x2: bfloat16, gamma: bfloat16, scales1: bfloat16, scales2Optional: bfloat16, zeroPoints1Optional: bfloat16, zeroPoints2Optional: bfloat16, betaOptional: bfloat16, y1Out: int8, y2Out: int8, xOut: bfloat16, rmsNormOut: bfloat16}
  ascend-950:
  - {x1: float16, x2: float16, gamma: float16, scales1: float32, scales2Optional: float32, zeroPoints1Optional: int32, zeroPoints2Optional: int32, betaOptional: float16, y1Out: int8, y2Out: int8, xOut: float16, rmsNormOut: float16}
  - {x1: bfloat16, x2: bfloat16, gamma: bfloat16, scales1: float32, scales2Optional: float32, zeroPoints1Optional: int32, zeroPoints2Optional: int32, betaOptional: bfloat16, y1Out: int8, y2Out: int8, xOut: bfloat16, rmsNormOut: bfloat16}
  - {x1: float32, x2: float32, gamma: float32, scales1: float32, scales2Optional: float32, zeroPoints1Optional: float32, zeroPoints2Optional: float32, betaOptional: float32, y1Out: int8, y2Out: int8, xOut: float32, rmsNormOut: float32}
  - {x1: float16, x2: float16, gamma: float16, scales1: float16, scales2Optional: float16, zeroPoints1Optional: float16, zeroPoints2Optional: float16, betaOptional: float16, y1Out: int8, y2Out: int8, xOut: float16, rmsNormOut: float16}
  - {x1: bfloat16, x2: bfloat16, gamma: bfloat16, scales1: bfloat16, scales2Optional: bfloat16, zeroPoints1Optional: bfloat16, zeroPoints2Optional: bfloat16, betaOptional: bfloat16, y1Out: int8, y2Out: int8, xOut: bfloat16, rmsNormOut: bfloat16}
  - {x1: float16, x2: float16, gamma: float16, scales1: float32, scales2Optional: float32, zeroPoints1Optional: float32, zeroPoints2Optional: float32, betaOptional: float32, y1Out: int8, y2Out: int8, xOut: float16, rmsNormOut: float16}
  - {x1: bfloat16, x2: bfloat16, gamma: bfloat16, scales1: float32, scales2Optional: float32, zeroPoints1Optional: float32, zeroPoints2Optional: float32, betaOptional: float32, y1Out: int8, y2Out: int8, xOut: bfloat16, rmsNormOut: bfloat16}
  - {x1: float16, x2: float16, gamma: float16, scales1: float32, scales2Optional: float32, zeroPoints1Optional: int32, zeroPoints2Optional: int32, betaOptional: float16, y1Out: hifloat8, y2Out: hifloat8, xOut: float16, rmsNormOut: float16}
  - {x1: bfloat16, x2: bfloat16, gamma: bfloat16, scales1: float32, scales2Optional: float32, zeroPoints1Optional: int32, zeroPoints2Optional: int32, betaOptional: bfloat16, y1Out: hifloat8, y2Out: hifloat8, xOut: bfloat16, rmsNormOut: bfloat16}
  - {x1: float32, x2: float32, gamma: float32, scales1: float32, scales2Optional: float32, zeroPoints1Optional: float32, zeroPoints2Optional: float32, betaOptional: float32, y1Out: hifloat8, y2Out: hifloat8, xOut: float32, rmsNormOut: float32}
  - {x1: float16, x2: float16, gamma: float16, scales1: float16, scales2Optional: float16, zeroPoints1Optional: float16, zeroPoints2Optional: float16, betaOptional: float16, y1Out: hifloat8, y2Out: hifloat8, xOut: float16, rmsNormOut: float16}
  - {x1: bfloat16, x2: bfloat16, gamma: bfloat16, scales1: bfloat16, scales2Optional: bfloat16, zeroPoints1Optional: bfloat16, zeroPoints2Optional: bfloat16, betaOptional: bfloat16, y1Out: hifloat8, y2Out: hifloat8, xOut: bfloat16, rmsNormOut: bfloat16}
  - {x1: float16, x2: float16, gamma: float16, scales1: float32, scales2Optional: float32, zeroPoints1Optional: float32, zeroPoints2Optional: float32, betaOptional: float32, y1Out: hifloat8, y2Out: hifloat8, xOut: float16, rmsNormOut: float16}
  - {x1: bfloat16, x2: bfloat16, gamma: bfloat16, scales1: float32, scales2Optional: float32, zeroPoints1Optional: float32, zeroPoints2Optional: float32, betaOptional: float32, y1Out: hifloat8, y2Out: hifloat8, xOut: bfloat16, rmsNormOut: bfloat16}
  - {x1: float16, x2: float16, gamma: float16, scales1: float32, scales2Optional: float32, zeroPoints1Optional: int32, zeroPoints2Optional: int32, betaOptional: float16, y1Out: float8_e5m2, y2Out: float8_e5m2, xOut: float16, rmsNormOut: float16}
  - {x1: bfloat16, x2: bfloat16, gamma: bfloat16, scales1: float32, scales2Optional: float32, zeroPoints1Optional: int32, zeroPoints2Optional: int32, betaOptional: bfloat16, y1Out: float8_e5m2, y2Out: float8_e5m2, xOut: bfloat16, rmsNormOut: bfloat16}
  - {x1: float32, x2: float32, gamma: float32, scales1: float32, scales2Optional: float32, zeroPoints1Optional: float32, zeroPoints2Optional: float32, betaOptional: float32, y1Out: float8_e5m2, y2Out: float8_e5m2, xOut: float32, rmsNormOut: float32}
  - {x1: float16, x2: float16, gamma: float16, scales1: float16, scales2Optional: float16, zeroPoints1Optional: float16, zeroPoints2Optional: float16, betaOptional: float16, y1Out: float8_e5m2, y2Out: float8_e5m2, xOut: float16, rmsNormOut: float16}
  - {x1: bfloat16, x2: bfloat16, gamma: bfloat16, scales1: bfloat16, scales2Optional: bfloat16, zeroPoints1Optional: bfloat16, zeroPoints2Optional: bfloat16, betaOptional: bfloat16, y1Out: float8_e5m2, y2Out: float8_e5m2, xOut: bfloat16, rmsNormOut: bfloat16}
  - {x1: float16, x2: float16, gamma: float16, scales1: float32, scales2Optional: float32, zeroPoints1Optional: float32, zeroPoints2Optional: float32, betaOptional: float32, y1Out: float8_e5m2, y2Out: float8_e5m2, xOut: float16, rmsNormOut: float16}
  - {x1: bfloat16, x2: bfloat16, gamma: bfloat16, scales1: float32, scales2Optional: float32, zeroPoints1Optional: float32, zeroPoints2Optional: float32, betaOptional: float32, y1Out: float8_e5m2, y2Out: float8_e5m2, xOut: bfloat16, rmsNormOut: bfloat16}
  - {x1: float16, x2: float16, gamma: float16, scales1: float32, scales2Optional: float32, zeroPoints1Optional: int32, zeroPoints2Optional: int32, betaOptional: float16, y1Out: float8_e4m3fn, y2Out: float8_e4m3fn, xOut: float16, rmsNormOut: float16}
  - {x1: bfloat16, x2: bfloat16, gamma: bfloat16, scales1: float32, scales2Optional: float32, zeroPoints1Optional: int32, zeroPoints2Optional: int32, betaOptional: bfloat16, y1Out: float8_e4m3fn, y2Out: float8_e4m3fn, xOut: bfloat16, rmsNormOut: bfloat16}
  - {x1: float32, x2: float32, gamma: float32, scales1: float32, scales2Optional: float32, zeroPoints1Optional: float32, zeroPoints2Optional: float32, betaOptional: float32, y1Out: float8_e4m3fn, y2Out: float8_e4m3fn, xOut: float32, rmsNormOut: float32}
  - {x1: float16, x2: float16, gamma: float16, scales1: float16, scales2Optional: float16, zeroPoints1Optional: float16, zeroPoints2Optional: float16, betaOptional: float16, y1Out: float8_e4m3fn, y2Out: float8_e4m3fn, xOut: float16, rmsNormOut: float16}
  - {x1: bfloat16, x2: bfloat16, gamma: bfloat16, scales1: bfloat16, scales2Optional: bfloat16, zeroPoints1Optional: bfloat16, zeroPoints2Optional: bfloat16, betaOptional: bfloat16, y1Out: float8_e4m3fn, y2Out: float8_e4m3fn, xOut: bfloat16, rmsNormOut: bfloat16}
  - {x1: float16, x2: float16, gamma: float16, scales1: float32, scales2Optional: float32, zeroPoints1Optional: float32, zeroPoints2Optional: float32, betaOptional: float32, y1Out: float8_e4m3fn, y2Out: float8_e4m3fn, xOut: float16, rmsNormOut: float16}
  - {x1: bfloat16, x2: bfloat16, gamma: bfloat16, scales1: float32, scales2Optional: float32, zeroPoints1Optional: float32, zeroPoints2Optional: float32, betaOptional: float32, y1Out: float8_e4m3fn, y2Out: float8_e4m3fn, xOut: bfloat16, rmsNormOut: bfloat16}
