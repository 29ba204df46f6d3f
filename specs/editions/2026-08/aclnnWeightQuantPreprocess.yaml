format: 1
api: aclnnWeightQuantPreprocess
source: ops-math/conversion/weight_quant_preprocess/docs/aclnnWeightQuantPreprocess.md
support:
  atlas-training, atlas-inference, atlas-200i-500-a2, atlas-a2, atlas-a3: no
  ascend-950: yes
deterministic: yes
statuses: [161001, 161002, 361001, 561101, 561103]
limits: [weight, weightScale, weightOffsetOptional, biasOptional, outWeightOffsetOptional, outBiasOptional, constraints]
parameters:
- name: weight
  ctype: aclTensor*
  role: input
  dtypes: float4_e2m1fn
  ranks: 2-3
  formats: ND
- name: weightScale
  ctype: aclTensor*
  role: input
  dtypes: float8_e8m0fnu
  ranks: 3-4
  formats: ND, NCL, NCHW
- name: weightOffsetOptional
  ctype: aclTensor*
  role: input
  optional: yes
  dtypes: unknown
  ranks: 1-2
  formats: ND
- name: biasOptional
  ctype: aclTensor*
  role: input
  optional: yes
  dtypes: float16, bfloat16
  ranks: 1-2
  formats: ND
  noncontiguous: no
- name: xDtype
  ctype: aclDataType
  role: input
- name: xScaleDtype
  ctype: aclDataType
  role: input
- name: kGroupSize
  ctype: int64_t
  role: input
- name: outWeight
  ctype: aclTensor*
  role: output
  dtypes: int8, int4, float8_e4m3fn, hifloat8, float4_e2m1fn
  ranks: 2-5
  formats: FRACTAL_NZ
- name: outWeightScale
  ctype: aclTensor*
  role: output
  dtypes: float16, bfloat16, float8_e8m0fnu
  ranks: 3-4
  formats: ND, NCL, NCHW
- name: outWeightOffsetOptional
  ctype: aclTensor*
  role: output
  optional: yes
  dtypes: float16, bfloat16
  ranks: 1-2
  formats: ND
- name: outBiasOptional
  ctype: aclTensor*
  role: output
  optional: yes
  dtypes: float16, bfloat16
  ranks: 1-2
  formats: ND
  noncontiguous: no
