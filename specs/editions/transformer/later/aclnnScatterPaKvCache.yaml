format: 1
api: aclnnScatterPaKvCache
source: ops-transformer/attention/scatter_pa_kv_cache/docs/aclnnScatterPaKvCache.md
url: https://gitcode.com/cann/ops-transformer/blob/107749ebd7beb9fa157ca4b0c5abcbdd8b88984e/attention/scatter_pa_kv_cache/docs/aclnnScatterPaKvCache.md
support:
  atlas-a2, atlas-a3, ascend-950: yes
  atlas-training, atlas-inference, atlas-200i-500-a2: no
deterministic: yes
statuses: [161001, 161002]
limits: [key, keyCacheRef, slotMapping, value, valueCacheRef, cacheModeOptional, stridesOptional, offsetsOptional, constraints]
parameters:
- name: key
  ctype: aclTensor*
  role: input
  dtypes:
    atlas-a2, atlas-a3: float16, bfloat16, int8
    ascend-950: float16, bfloat16, float32, int8, uint8, int16, uint16, int32, uint32, hifloat8, float8_e5m2, float8_e4m3fn, float4_e1m2, float4_e2m1fn
  ranks: 3-4
  formats: ND
  noncontiguous: yes
- name: keyCacheRef
  ctype: aclTensor*
  role: inout
  same_as: key
  dtypes:
    atlas-a2, atlas-a3: float16, bfloat16, int8
    ascend-950: float16, bfloat16, float32, int8, uint8, int16, uint16, int32, uint32, hifloat8, float8_e5m2, float8_e4m3fn, float4_e1m2, float4_e2m1fn
  ranks: 4-5
  formats: ND, FRACTAL_NZ
  noncontiguous: yes
- name: slotMapping
  ctype: aclTensor*
  role: input
  dtypes: int32, int64
  ranks:
    atlas-a2, atlas-a3: 1
    ascend-950: 1-2
  formats: ND
  noncontiguous: yes
- name: value
  ctype: aclTensor*
  role: input
  # With PA_NZ the values may have another dtype than the keys.
  dtypes:
    atlas-a2, atlas-a3: float16, bfloat16, int8
    ascend-950: float16, bfloat16, float32, int8, uint8, int16, uint16, int32, uint32, hifloat8, float8_e5m2, float8_e4m3fn, float4_e1m2, float4_e2m1fn
  ranks: [0, 3, 4]
  formats: ND
  noncontiguous: yes
- name: valueCacheRef
  ctype: aclTensor*
  role: inout
  same_as: value
  dtypes:
    atlas-a2, atlas-a3: float16, bfloat16, int8
    ascend-950: float16, bfloat16, float32, int8, uint8, int16, uint16, int32, uint32, hifloat8, float8_e5m2, float8_e4m3fn, float4_e1m2, float4_e2m1fn
  ranks: [0, 4, 5]
  formats: ND, FRACTAL_NZ
  noncontiguous: yes
- name: compressLensOptional
  ctype: aclTensor*
  role: input
  optional: yes
  same_as: slotMapping
  dtypes: int32, int64
  ranks:
    atlas-a2, atlas-a3: 1
    ascend-950: 1-2
  formats: ND
  noncontiguous: yes
- name: compressSeqOffsetOptional
  ctype: aclTensor*
  role: input
  optional: yes
  same_as: slotMapping
  dtypes: int32, int64
  ranks: 1
  formats: ND
  noncontiguous: yes
- name: seqLensOptional
  ctype: aclTensor*
  role: input
  optional: yes
  same_as: slotMapping
  dtypes: int32, int64
  ranks: 1
  formats: ND
  noncontiguous: yes
- name: cacheModeOptional
  ctype: char*
  role: input
  optional: yes
  values: [Norm, PA_NZ]
- name: scatterModeOptional
  ctype: char*
  role: input
  optional: yes
  values: [None, Alibi, Rope, Omni, Nct, NHSD]
- name: stridesOptional
  ctype: aclIntArray*
  role: input
  optional: yes
- name: offsetsOptional
  ctype: aclIntArray*
  role: input
  optional: yes
