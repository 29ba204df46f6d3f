format: 1
api: aclnnIm2col
source: ops-math/conversion/im2col/docs/aclnnIm2col.md
support:
  atlas-training, atlas-inference, atlas-200i-500-a2: no
  atlas-a2, atlas-a3, ascend-950: yes
deterministic: yes
statuses: [161001, 161002]
parameters:
- name: self
  ctype: aclTensor*
  role: input
  dtypes:
    atlas-a2, atlas-a3: float32, float16, bfloat16
    ascend-950: int8, uint8, int16, uint16, int32, uint32, int64, uint64, bfloat16, float16, float32, float64, bool, complex32, complex64
  ranks: 3-4
  formats: ND
  noncontiguous: yes
- name: kernelSize
  ctype: aclIntArray*
  role: input
  dtypes: int64
- name: dilation
  ctype: aclIntArray*
  role: input
  dtypes: int64
- name: padding
  ctype: aclIntArray*
  role: input
  dtypes: int64
- name: stride
  ctype: aclIntArray*
  role: input
  dtypes: int64
- name: out
  ctype: aclTensor*
  role: output
  dtypes:
    atlas-a2, atlas-a3: float32, float16, bfloat16
    ascend-950: int8, uint8, int16, uint16, int32, uint32, int64, uint64, bfloat16, float16, float32, float64, bool, complex32, complex64
  formats: ND
  noncontiguous: yes
  ranks: 2-3
