format: 1
api: aclnnStridedSlice
source: ops-math/conversion/strided_slice/docs/aclnnStridedSlice.md
support:
  atlas-training, atlas-inference, atlas-200i-500-a2, atlas-a2, atlas-a3: no
  ascend-950: yes
deterministic: yes
statuses: [161001, 161002]
limits: [self, begin, end, strides, ellipsisMask, shrinkAxisMask, out]
parameters:
- name: self
  ctype: aclTensor*
  role: input
  dtypes: int8, uint8, int16, uint16, int32, uint32, int64, uint64, float32, float16, bfloat16, bool, complex32, complex64, hifloat8, float8_e5m2, float8_e4m3fn
  ranks: 0-8
  formats: ND
  noncontiguous: yes
- name: begin
  ctype: aclIntArray*
  role: input
  dtypes: int32, int64
- name: end
  ctype: aclIntArray*
  role: input
  dtypes: int32, int64
- name: strides
  ctype: aclIntArray*
  role: input
  dtypes: int32, int64
- name: beginMask
  ctype: int64_t
  role: input
- name: endMask
  ctype: int64_t
  role: input
- name: ellipsisMask
  ctype: int64_t
  role: input
- name: newAxisMask
  ctype: int64_t
  role: input
- name: shrinkAxisMask
  ctype: int64_t
  role: input
- name: out
  ctype: aclTensor*
  role: output
  dtypes: int8, uint8, int16, uint16, int32, uint32, int64, uint64, float32, float16, bfloat16, bool, complex32, complex64, hifloat8, float8_e5m2, float8_e4m3fn
  formats: ND
  noncontiguous: yes
