format: 1
api: aclnnDynamicQuantV3
source: ops-nn/quant/dynamic_quant/docs/aclnnDynamicQuantV3.md
support:
  atlas-training, atlas-inference, atlas-200i-500-a2, atlas-a2, atlas-a3: no
  ascend-950: yes
deterministic: yes
statuses: [161001, 161002, 561001]
limits: [x, smoothScalesOptional, groupIndexOptional, dstType, quantMode, yOut, offsetOut, constraints]
parameters:
- name: x
  ctype: aclTensor*
  role: input
  dtypes: float16, bfloat16
  ranks: 2-8
  formats: ND
  noncontiguous: yes
- name: smoothScalesOptional
  ctype: aclTensor*
  role: input
  optional: yes
  same_as: x
  dtypes: float16, bfloat16
  ranks: 1-2
  formats: ND
  noncontiguous: yes
- name: groupIndexOptional
  ctype: aclTensor*
  role: input
  optional: yes
  dtypes: int32
  ranks: [1]
  formats: ND
  noncontiguous: yes
- name: dstType
  ctype: int64_t
  role: input
  values: [2, 3, 29, 34, 35, 36]
- name: isSymmetrical
  ctype: bool
  role: input
- name: quantMode
  ctype: char*
  role: input
  values: [pertoken, pertensor, perchannel]
- name: yOut
  ctype: aclTensor*
  role: output
  dtypes: int4, int8, float8_e4m3fn, float8_e5m2, hifloat8, int32
  ranks: 2-8
  formats: ND
  noncontiguous: yes
- name: scaleOut
  ctype: aclTensor*
  role: output
  dtypes: float32
  ranks: 1-7
  formats: ND
  noncontiguous: yes
- name: offsetOut
  ctype: aclTensor*
  role: output
  dtypes: float32
  ranks: 1-7
  formats: ND
  noncontiguous: yes
