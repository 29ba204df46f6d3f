format: 1
api: aclnnMlaPrologV3WeightNz
source: ops-transformer/attention/mla_prolog_v3/docs/aclnnMlaPrologV3WeightNz.md
support:
  atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: unknown
  atlas-a2, atlas-a3: yes
deterministic: unknown
statuses: [161001, 161002, 361001, 561002]
limits: [weightDq, weightUqQr, weightUk, weightDkvKr, rmsnormGammaCq, rmsnormGammaCkv, cacheIndex, kvCacheRef, krCacheRef, dequantScaleXOptional, dequantScaleWDqOptional, dequantScaleWDkvKrOptional, quantScaleCkvOptional, quantScaleCkrOptional, smoothScalesCqOptional, rmsnormEpsilonCq, rmsnormEpsilonCkv, cacheModeOptional, qcQrScale, kcScale, queryOut, queryRopeOut, constraints]
parameters:
- name: tokenX
  ctype: aclTensor*
  role: input
  dtypes: bfloat16, int8
  ranks: 2-3
  formats: ND
- name: weightDq
  ctype: aclTensor*
  role: input
  dtypes: bfloat16, int8
  ranks: [2]
  formats: FRACTAL_NZ
- name: weightUqQr
  ctype: aclTensor*
  role: input
  dtypes: bfloat16, int8
  ranks: [2]
  formats: FRACTAL_NZ
- name: weightUk
  ctype: aclTensor*
  role: input
  dtypes: bfloat16
  ranks: [3]
  formats: ND
- name: weightDkvKr
  ctype: aclTensor*
  role: input
  dtypes: bfloat16, int8
  ranks: [2]
  formats: FRACTAL_NZ
- name: rmsnormGammaCq
  ctype: aclTensor*
  role: input
  dtypes: bfloat16
  ranks: [1]
  formats: ND
- name: rmsnormGammaCkv
  ctype: aclTensor*
  role: input
  dtypes: bfloat16
  ranks: [1]
  formats: ND
- name: ropeSin
  ctype: aclTensor*
  role: input
  dtypes: bfloat16
  ranks: 2-3
  formats: ND
- name: ropeCos
  ctype: aclTensor*
  role: input
  dtypes: bfloat16
  ranks: 2-3
  formats: ND
- name: cacheIndex
  ctype: aclTensor*
  role: input
  dtypes: int64
  ranks: 1-2
  formats: ND
  optional: yes
- name: kvCacheRef
  ctype: aclTensor*
  role: inout
  dtypes: bfloat16, int8
  ranks: [4]
  formats: ND
- name: krCacheRef
  ctype: aclTensor*
  role: inout
  dtypes: bfloat16, int8
  ranks: [4]
  formats: ND
- name: dequantScaleXOptional
  ctype: aclTensor*
  role: input
  optional: yes
  dtypes: [float32]
  formats: ND
- name: dequantScaleWDqOptional
  ctype: aclTensor*
  role: input
  optional: yes
  dtypes: [float32]
  formats: ND
- name: dequantScaleWUqQrOptional
  ctype: aclTensor*
  role: input
  optional: yes
  dtypes: unknown
- name: dequantScaleWDkvKrOptional
  ctype: aclTensor*
  role: input
  optional: yes
  dtypes: [float32]
  formats: ND
- name: quantScaleCkvOptional
  ctype: aclTensor*
  role: input
  optional: yes
  dtypes: float32
  ranks: [2]
  formats: ND
- name: quantScaleCkrOptional
  ctype: aclTensor*
  role: input
  optional: yes
  dtypes: float32
  ranks: [2]
  formats: ND
- name: smoothScalesCqOptional
  ctype: aclTensor*
  role: input
  optional: yes
  dtypes: float32
  ranks: [2]
  formats: ND
- name: actualSeqLenOptional
  ctype: aclTensor*
  role: input
  optional: yes
  dtypes: unknown
- name: rmsnormEpsilonCq
  ctype: double
  role: input
- name: rmsnormEpsilonCkv
  ctype: double
  role: input
- name: cacheModeOptional
  ctype: char*
  role: input
  optional: yes
  values: [PA_BSND, PA_NZ]
- name: queryNormFlag
  ctype: bool
  role: input
- name: weightQuantMode
  ctype: int64_t
  role: input
- name: kvQuantMode
  ctype: int64_t
  role: input
- name: queryQuantMode
  ctype: int64_t
  role: input
- name: ckvkrRepoMode
  ctype: int64_t
  role: input
- name: quantScaleRepoMode
  ctype: int64_t
  role: input
- name: tileSize
  ctype: int64_t
  role: input
- name: kNopeClipAlpha
  ctype: double
  role: input
- name: qcQrScale
  ctype: double
  role: input
- name: kcScale
  ctype: double
  role: input
- name: queryOut
  ctype: aclTensor*
  role: output
  dtypes: bfloat16, int8
  ranks: 3-4
  formats: ND
- name: queryRopeOut
  ctype: aclTensor*
  role: output
  dtypes: bfloat16
  ranks: 3-4
  formats: ND
- name: dequantScaleQNopeOutOptional
  ctype: aclTensor*
  role: output
  optional: yes
  dtypes: unknown
- name: queryNormOptional
  ctype: aclTensor*
  role: output
  optional: yes
  dtypes: unknown
- name: dequantScaleQNormOptional
  ctype: aclTensor*
  role: output
  optional: yes
  dtypes: unknown
