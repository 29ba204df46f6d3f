format: 1
api: aclnnNpuFormatCast
source: ops-math/conversion/npu_format_cast/docs/aclnnNpuFormatCast.md
support:
  atlas-training, atlas-inference, atlas-200i-500-a2: no
  atlas-a2, atlas-a3, ascend-950: yes
deterministic: yes
statuses: [161001, 161002, 361001]
parameters:
- name: srcTensor
  ctype: aclTensor*
  role: input
  dtypes:
    atlas-a2, atlas-a3: int8, uint8, int32, uint32, float32, float16, bfloat16
    ascend-950: int8, uint8, int32, float32, float16, bfloat16, float8_e4m3fn, float4_e2m1fn, float4_e1m2, hifloat8
  ranks: 2-6
- name: dstTensor
  ctype: aclTensor*
  role: output
  dtypes: unknown
