format: 1
api: aclnnGroupedMatmulV5
source: ops-transformer/gmm/grouped_matmul/docs/aclnnGroupedMatmulV5.md
url: https://gitcode.com/cann/ops-transformer/blob/e033f883949d9dacaf6ab3cde4aaaf437d647bf9/gmm/grouped_matmul/docs/aclnnGroupedMatmulV5.md
support:
  atlas-inference, atlas-a2, atlas-a3, ascend-950: yes
  atlas-training, atlas-200i-500-a2: no
deterministic: yes
statuses: [161001, 161002]
limits: [x, weight, biasOptional, scaleOptional, offsetOptional, antiquantScaleOptional, antiquantOffsetOptional, perTokenScaleOptional, groupType, groupListType, actType, out, constraints]
parameters:
- name: x
  ctype: aclTensorList*
  role: input
  # The page gives atlas-inference no list of its own. Its table has int16, which no combination takes.
  dtypes:
    atlas-inference: unknown
    atlas-a2, atlas-a3: float16, bfloat16, float32, int8, int4
    ascend-950: float16, bfloat16, float32, int8, float8_e5m2, float8_e4m3fn, hifloat8, float4_e2m1fn
  ranks: 2-6
  formats: ND
  noncontiguous: yes
- name: weight
  ctype: aclTensorList*
  role: input
  dtypes:
    atlas-inference: unknown
    atlas-a2, atlas-a3: float16, bfloat16, float32, int8, int4
    ascend-950: float16, bfloat16, float32, int8, int4, float8_e5m2, float8_e4m3fn, hifloat8, float4_e2m1fn
  ranks: 2-3
  formats:
    atlas-inference: unknown
    atlas-a2, atlas-a3: ND, FRACTAL_NZ
    ascend-950: ND
  noncontiguous: yes
- name: biasOptional
  ctype: aclTensorList*
  role: input
  optional: yes
  dtypes:
    atlas-inference: unknown
    atlas-a2, atlas-a3: float16, float32, int32
    ascend-950: float16, bfloat16, float32, int32
  ranks: 1-2
  formats: ND
  noncontiguous: yes
- name: scaleOptional
  ctype: aclTensorList*
  role: input
  optional: yes
  dtypes:
    atlas-inference: unknown
    atlas-a2, atlas-a3: uint64, bfloat16, float32
    ascend-950: uint64, int64, bfloat16, float32, float8_e8m0fnu
  ranks: 1-4
  formats: ND
  noncontiguous: yes
- name: offsetOptional
  ctype: aclTensorList*
  role: input
  optional: yes
  dtypes:
    atlas-inference: unknown
    atlas-a2, atlas-a3: float32
    ascend-950: []
  ranks: 3
  formats: ND
  noncontiguous: yes
- name: antiquantScaleOptional
  ctype: aclTensorList*
  role: input
  optional: yes
  dtypes:
    atlas-inference: unknown
    atlas-a2, atlas-a3, ascend-950: float16, bfloat16
  ranks: 1-3
  formats: ND
  noncontiguous: yes
- name: antiquantOffsetOptional
  ctype: aclTensorList*
  role: input
  optional: yes
  dtypes:
    atlas-inference: unknown
    atlas-a2, atlas-a3, ascend-950: float16, bfloat16
  ranks: 1-3
  formats: ND
  noncontiguous: yes
- name: perTokenScaleOptional
  ctype: aclTensorList*
  role: input
  optional: yes
  dtypes:
    atlas-inference: unknown
    atlas-a2, atlas-a3: float32
    ascend-950: float32, float8_e8m0fnu
  ranks: 1-3
  formats: ND
  noncontiguous: yes
- name: groupListOptional
  ctype: aclTensor*
  role: input
  optional: yes
  dtypes: int64
  ranks: 1-2
  formats: ND
  noncontiguous: yes
- name: activationInputOptional
  ctype: aclTensorList*
  role: input
  optional: yes
  dtypes: []
- name: activationQuantScaleOptional
  ctype: aclTensorList*
  role: input
  optional: yes
  dtypes: []
- name: activationQuantOffsetOptional
  ctype: aclTensorList*
  role: input
  optional: yes
  dtypes: []
- name: splitItem
  ctype: int64_t
  role: input
  values: [0, 1, 2, 3]
- name: groupType
  ctype: int64_t
  role: input
  values: [-1, 0, 2]
- name: groupListType
  ctype: int64_t
  role: input
  values: [0, 1, 2]
- name: actType
  ctype: int64_t
  role: input
  values: [0, 1, 2, 4, 5]
- name: tuningConfigOptional
  ctype: aclIntArray*
  role: input
  optional: yes
- name: out
  ctype: aclTensorList*
  role: output
  dtypes:
    atlas-inference: unknown
    atlas-a2, atlas-a3, ascend-950: float16, bfloat16, float32, int8, int32
  ranks: 2-3
  formats: ND
- name: activationFeatureOutOptional
  ctype: aclTensorList*
  role: output
  optional: yes
  dtypes: []
- name: dynQuantScaleOutOptional
  ctype: aclTensorList*
  role: output
  optional: yes
  dtypes: []
combinations:
  atlas-a2, atlas-a3:
  - {x: float32, weight: float32, biasOptional: float32, out: float32}
  - {x: float16, weight: float16, biasOptional: float16, out: float16}
  - {x: bfloat16, weight: bfloat16, biasOptional: float32, out: bfloat16}
  - {x: int8, weight: int8, biasOptional: int32, scaleOptional: uint64, out: int8}
  - {x: int8, weight: int8, biasOptional: int32, scaleOptional: bfloat16, perTokenScaleOptional: float32, out: bfloat16}
  - {x: int8, weight: int8, biasOptional: int32, scaleOptional: float32, perTokenScaleOptional: float32, out: float16}
  - {x: int8, weight: int8, biasOptional: int32, out: int32}
  - {x: int8, weight: int4, biasOptional: float32, scaleOptional: uint64, perTokenScaleOptional: float32, out: [float16, bfloat16]}
  - {x: int4, weight: int4, scaleOptional: uint64, perTokenScaleOptional: float32, out: [float16, bfloat16]}
  - {x: float16, weight: [int8, int4], biasOptional: float16, antiquantScaleOptional: float16, antiquantOffsetOptional: float16, out: float16}
  - {x: bfloat16, weight: [int8, int4], biasOptional: float32, antiquantScaleOptional: bfloat16, antiquantOffsetOptional: bfloat16, out: bfloat16}
  ascend-950:
  - {x: float32, weight: float32, biasOptional: float32, out: float32}
  - {x: float16, weight: float16, biasOptional: [float16, float32], out: float16}
  - {x: bfloat16, weight: bfloat16, biasOptional: [bfloat16, float32], out: bfloat16}
  - {x: int8, weight: int8, biasOptional: int32, scaleOptional: [uint64, int64], out: [float16, bfloat16, int8, int32]}
  - {x: int8, weight: int8, biasOptional: [int32, bfloat16, float32], scaleOptional: [bfloat16, float32], perTokenScaleOptional: float32, out: bfloat16}
  - {x: int8, weight: int8, biasOptional: [int32, float16, float32], scaleOptional: float32, perTokenScaleOptional: float32, out: float16}
  - {x: hifloat8, weight: hifloat8, scaleOptional: [uint64, int64, float32], perTokenScaleOptional: float32, out: [float16, bfloat16, float32]}
  - {x: [float8_e5m2, float8_e4m3fn], weight: [float8_e5m2, float8_e4m3fn], scaleOptional: [uint64, int64, float32], perTokenScaleOptional: float32, out: [float16, bfloat16, float32]}
  - {x: [float8_e5m2, float8_e4m3fn], weight: [float8_e5m2, float8_e4m3fn], scaleOptional: float8_e8m0fnu, perTokenScaleOptional: float8_e8m0fnu, out: [float16, bfloat16, float32]}
  - {x: float4_e2m1fn, weight: float4_e2m1fn, biasOptional: float32, scaleOptional: float8_e8m0fnu, perTokenScaleOptional: float8_e8m0fnu, out: [float16, bfloat16, float32]}
  - {x: float16, weight: [int8, int4, float8_e5m2, float8_e4m3fn, hifloat8], biasOptional: float16, antiquantScaleOptional: float16, antiquantOffsetOptional: float16, out: float16}
  - {x: bfloat16, weight: [int8, int4, float8_e5m2, float8_e4m3fn, hifloat8], biasOptional: [bfloat16, float32], antiquantScaleOptional: bfloat16, antiquantOffsetOptional: bfloat16, out: bfloat16}
