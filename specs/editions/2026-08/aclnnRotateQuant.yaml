format: 1
api: aclnnRotateQuant
source: ops-nn/matmul/rotate_quant/docs/aclnnRotateQuant.md
support:
  atlas-training, atlas-inference, atlas-200i-500-a2: no
  atlas-a2, atlas-a3, ascend-950: yes
deterministic: yes
statuses: [161001, 161002]
limits: [x, rotation, alpha, axis, dstTypeMax, trans, yOut, scaleOut, constraints]
parameters:
- name: x
  ctype: aclTensor*
  role: input
  dtypes: bfloat16, float16
  ranks: 1-7
  formats: ND
  noncontiguous: yes
- name: rotation
  ctype: aclTensor*
  role: input
  dtypes: bfloat16, float16
  ranks: 2-3
  formats: ND
  noncontiguous: yes
- name: alpha
  ctype: aclTensor*
  role: input
  optional: yes
  dtypes: bfloat16
  ranks: [1]
  formats: ND
- name: axis
  ctype: int64_t
  role: input
- name: roundMode
  ctype: char*
  role: input
  values: [rint, round, floor]
- name: scaleAlg
  ctype: int64_t
  role: input
  values: [0, 1, 2]
- name: dstTypeMax
  ctype: double
  role: input
- name: trans
  ctype: bool
  role: input
- name: yOut
  ctype: aclTensor*
  role: output
  dtypes:
    atlas-a2, atlas-a3: float4_e2m1fn, float8_e4m3fn, float8_e5m2, int8, int32
    ascend-950: unknown
  ranks: 1-7
  formats: ND
  noncontiguous: yes
- name: scaleOut
  ctype: aclTensor*
  role: output
  dtypes:
    atlas-a2, atlas-a3: float32
    ascend-950: float8_e8m0fnu
  ranks:
    atlas-a2, atlas-a3: [1]
    ascend-950: 2-8
  formats: ND
  noncontiguous: yes
