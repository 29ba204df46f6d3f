format: 1
api: aclnnTriu
source: ops-math/conversion/triu/docs/aclnnTriu&aclnnInplaceTriu.md
support:
  atlas-training, atlas-inference, atlas-a2, atlas-a3, ascend-950: yes
  atlas-200i-500-a2: no
deterministic: yes
statuses: [161001, 161002]
parameters:
- name: self
  ctype: aclTensor*
  role: input
  dtypes:
    atlas-training, atlas-inference: uint64, int64, uint32, int32, uint16, int16, uint8, int8, float16, float32, float64, bool
    atlas-a2, atlas-a3: uint64, int64, uint32, int32, uint16, int16, uint8, int8, float16, float32, float64, bool, bfloat16
    ascend-950: uint64, int64, uint32, int32, uint16, int16, uint8, int8, float16, float32, float64, bool, bfloat16, complex32, complex64
  ranks: [0, 2, 3, 4, 5, 6, 7, 8]
  formats: ND, NCHW, NHWC, HWCN, NDHWC, NCDHW
- name: diagonal
  ctype: int64_t
  role: input
- name: out
  ctype: aclTensor*
  role: output
  dtypes:
    atlas-training, atlas-inference: uint64, int64, uint32, int32, uint16, int16, uint8, int8, float16, float32, float64, bool
    atlas-a2, atlas-a3: uint64, int64, uint32, int32, uint16, int16, uint8, int8, float16, float32, float64, bool, bfloat16
    ascend-950: uint64, int64, uint32, int32, uint16, int16, uint8, int8, float16, float32, float64, bool, bfloat16, complex32, complex64
  ranks: [0, 2, 3, 4, 5, 6, 7, 8]
  formats: ND, NCHW, NHWC, HWCN, NDHWC, NCDHW
