format: 1
api: aclnnDynamicQuant
source: ops-nn/quant/dynamic_quant/docs/aclnnDynamicQuant.md
support:
  atlas-training, atlas-inference, atlas-a2, atlas-a3, ascend-950: yes
  atlas-200i-500-a2: no
deterministic:
  atlas-training, atlas-inference: yes
  atlas-a2, atlas-a3, ascend-950: unknown
statuses: [161001, 161002, 561001]
limits: [smoothScalesOptional, yOut, constraints]
parameters:
- name: x
  ctype: aclTensor*
  role: input
  dtypes:
    atlas-training, atlas-inference: float16
    atlas-a2, atlas-a3, ascend-950: float16, bfloat16
  ranks: 2-8
  formats: ND
  noncontiguous: yes
- name: smoothScalesOptional
  ctype: aclTensor*
  role: input
  optional: yes
  same_as: x
  dtypes:
    atlas-training, atlas-inference: float16
    atlas-a2, atlas-a3, ascend-950: float16, bfloat16
  ranks: [1]
  formats: ND
  noncontiguous: yes
- name: yOut
  ctype: aclTensor*
  role: output
  dtypes:
    atlas-training, atlas-inference: int8
    atlas-a2, atlas-a3: int4, int8, int32
    ascend-950: int4, int8, float8_e4m3fn, float8_e5m2, hifloat8, int32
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
