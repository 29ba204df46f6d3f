format: 1
api: aclnnFusedQuantMatmulWeightNz
source: ops-nn/matmul/fused_quant_mat_mul/docs/aclnnFusedQuantMatmulWeightNz.md
support:
  atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: no
  atlas-a2, atlas-a3: yes
deterministic: unknown
statuses: [161001, 161002]
limits: [x1, x2, yScaleOptional, x1OffsetOptional, x2OffsetOptional, yOffsetOptional, x3Optional, fusedOpType, groupSizeOptional, constraints]
parameters:
- name: x1
  ctype: aclTensor*
  role: input
  dtypes: int4, int8, int32
  ranks: 2-6
  formats: ND
  noncontiguous: yes
- name: x2
  ctype: aclTensor*
  role: input
  dtypes: int4, int8, int32
  ranks: 2-6
  formats: FRACTAL_NZ
  noncontiguous: yes
- name: x1Scale
  ctype: aclTensor*
  role: input
  dtypes: float32
  ranks: [1]
  formats: ND
- name: x2Scale
  ctype: aclTensor*
  role: input
  dtypes: float32, bfloat16
  ranks: [1]
  formats: ND
- name: yScaleOptional
  ctype: aclTensor*
  role: input
  optional: yes
  dtypes: unknown
- name: x1OffsetOptional
  ctype: aclTensor*
  role: input
  optional: yes
  dtypes: unknown
- name: x2OffsetOptional
  ctype: aclTensor*
  role: input
  optional: yes
  dtypes: unknown
- name: yOffsetOptional
  ctype: aclTensor*
  role: input
  optional: yes
  dtypes: unknown
- name: biasOptional
  ctype: aclTensor*
  role: input
  optional: yes
  dtypes: int32, float32, bfloat16, float16
  ranks: [1, 3]
  formats: ND
- name: x3Optional
  ctype: aclTensor*
  role: input
  optional: yes
  dtypes: unknown
- name: fusedOpType
  ctype: char*
  role: input
  values: [gelu_erf, gelu_tanh]
- name: groupSizeOptional
  ctype: int64_t
  role: input
- name: out
  ctype: aclTensor*
  role: output
  dtypes: float16, bfloat16
  ranks: 2-6
  formats: ND
  noncontiguous: yes
combinations:
  atlas-a2, atlas-a3:
  - {x1: int8, x2: int8, x1Scale: float32, x2Scale: [float32, bfloat16], biasOptional: [int32, bfloat16, float32], out: bfloat16}
  - {x1: int8, x2: int8, x1Scale: float32, x2Scale: float32, biasOptional: [int32, float16, float32], out: float16}
  - {x1: [int4, int32], x2: [int4, int32], x1Scale: float32, x2Scale: [float32, bfloat16], biasOptional: [int32, bfloat16, float32], out: bfloat16}
  - {x1: [int4, int32], x2: [int4, int32], x1Scale: float32, x2Scale: float32, biasOptional: [int32, float16, float32], out: float16}
