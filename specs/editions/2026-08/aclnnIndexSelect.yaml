format: 1
api: aclnnIndexSelect
source: ops-nn/index/gather_v2/docs/aclnnIndexSelect.md
support:
  atlas-training, atlas-inference, atlas-a2, atlas-a3, ascend-950: yes
  atlas-200i-500-a2: no
deterministic: yes
statuses: [161001, 161002]
limits: [dim, index, out, constraints]
parameters:
- name: self
  ctype: aclTensor*
  role: input
  dtypes:
    atlas-training, atlas-inference: float32, float16, int64, int32, int16, int8, uint8, uint16, uint32, uint64, bool, float64, complex64, complex128
    atlas-a2, atlas-a3, ascend-950: float32, float16, bfloat16, int64, int32, int16, int8, uint8, uint16, uint32, uint64, bool, float64, complex64, complex128
  ranks: 0-8
  formats: ND, NCHW, NHWC, HWCN, NDHWC, NCDHW
  noncontiguous: yes
- name: dim
  ctype: int64_t
  role: input
- name: index
  ctype: aclTensor*
  role: input
  dtypes: int64, int32
  formats: ND, NCHW, NHWC, HWCN, NDHWC, NCDHW
- name: out
  ctype: aclTensor*
  role: output
  same_as: self
  dtypes:
    atlas-training, atlas-inference: float32, float16, int64, int32, int16, int8, uint8, uint16, uint32, uint64, bool, float64, complex64, complex128
    atlas-a2, atlas-a3, ascend-950: float32, float16, bfloat16, int64, int32, int16, int8, uint8, uint16, uint32, uint64, bool, float64, complex64, complex128
  ranks: 0-8
  formats: ND, NCHW, NHWC, HWCN, NDHWC, NCDHW
