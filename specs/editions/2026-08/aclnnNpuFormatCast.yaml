format: 1
api: aclnnNpuFormatCast
source: ops-math/conversion/npu_format_cast/docs/aclnnNpuFormatCast.md
support:
  atlas-training, atlas-inference, atlas-200i-500-a2: no
  atlas-a2, atlas-a3, ascend-950: yes
deterministic: yes
statuses: [161001, 161002, 361001]
limits: [constraints]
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
combinations:
  atlas-a2, atlas-a3:
  - {srcTensor: [int8, uint8, float32, float16, bfloat16, int32, uint32]}
  - {srcTensor: [int8, uint8, float32, float16, bfloat16, int32, uint32], dstTensor: [int8, uint8, float32, float16, bfloat16, int32, uint32]}
  - {srcTensor: [float32, int32, uint32]}
  - {srcTensor: [float16, bfloat16]}
  - {srcTensor: [int8, uint8]}
  ascend-950:
  - {srcTensor: int8}
  - {srcTensor: int32}
  - {srcTensor: float32}
  - {srcTensor: float16}
  - {srcTensor: bfloat16}
  - {srcTensor: float8_e4m3fn}
  - {srcTensor: float4_e2m1fn}
  - {srcTensor: float4_e1m2}
  - {srcTensor: hifloat8}
  - {srcTensor: uint8}
  - {srcTensor: int8, dstTensor: int8}
  - {srcTensor: int32, dstTensor: int32}
  - {srcTensor: float32, dstTensor: float32}
  - {srcTensor: float16, dstTensor: float16}
  - {srcTensor: bfloat16, dstTensor: bfloat16}
  - {srcTensor: float8_e4m3fn, dstTensor: float8_e4m3fn}
  - {srcTensor: float4_e2m1fn, dstTensor: float4_e2m1fn}
  - {srcTensor: float4_e1m2, dstTensor: float4_e1m2}
  - {srcTensor: hifloat8, dstTensor: hifloat8}
  - {srcTensor: uint8, dstTensor: uint8}
