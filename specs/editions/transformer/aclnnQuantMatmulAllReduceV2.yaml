format: 1
api: aclnnQuantMatmulAllReduceV2
source: ops-transformer/mc2/matmul_all_reduce/docs/aclnnQuantMatmulAllReduceV2.md
support:
  atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
  atlas-a2: yes
  atlas-a3: no
deterministic: unknown
statuses: [161001, 161002]
limits: [x1, x2, biasOptional, x3Optional, dequantScale, reduceOp, commTurn, streamMode, output, constraints]
parameters:
- name: x1
  ctype: aclTensor*
  role: input
  dtypes: int8
  ranks: 2-3
  formats: ND
  noncontiguous: no
- name: x2
  ctype: aclTensor*
  role: input
  dtypes: int8
  ranks: unknown
  formats: unknown
  noncontiguous: yes
- name: biasOptional
  ctype: aclTensor*
  role: input
  optional: yes
  dtypes: int32
  ranks: 0-1
  formats: ND
  noncontiguous: yes
- name: x3Optional
  ctype: aclTensor*
  role: input
  optional: yes
  dtypes: float16, bfloat16
  ranks: 2-3
  formats: ND
  noncontiguous: yes
- name: dequantScale
  ctype: aclTensor*
  role: input
  dtypes: int64, uint64, float32, bfloat16
  ranks: 1-2
  formats: ND
  noncontiguous: yes
- name: pertokenScaleOptional
  ctype: aclTensor*
  role: input
  optional: yes
  dtypes: float32
  ranks: [1]
  formats: ND
  noncontiguous: yes
- name: group
  ctype: char*
  role: input
- name: reduceOp
  ctype: char*
  role: input
  values: [sum]
- name: commTurn
  ctype: int64_t
  role: input
  values: [0]
- name: streamMode
  ctype: int64_t
  role: input
  values: [1]
- name: output
  ctype: aclTensor*
  role: output
  dtypes: float16, bfloat16
  ranks: 2-3
  formats: ND
  noncontiguous: yes
