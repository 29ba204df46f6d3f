format: 1
api: aclnnBitwiseXorTensor
source: ops-math/math/bitwise_xor/docs/aclnnBitwiseXorTensor&aclnnInplaceBitwiseXorTensor.md
support:
  atlas-training, atlas-inference, atlas-a2, atlas-a3, ascend-950: yes
  atlas-200i-500-a2: no
deterministic: yes
statuses: [161001, 161002]
limits: [self, other]
parameters:
- name: self
  ctype: aclTensor*
  role: input
  dtypes:
    atlas-training, atlas-inference, atlas-a2, atlas-a3: bool, int8, int16, int32, int64, uint8
    ascend-950: bool, int8, int16, int32, int64, uint8, uint16, uint32, uint64
  ranks: 0-8
  formats: ND
  noncontiguous: yes
- name: other
  ctype: aclTensor*
  role: input
  dtypes:
    atlas-training, atlas-inference, atlas-a2, atlas-a3: bool, int8, int16, int32, int64, uint8
    ascend-950: bool, int8, int16, int32, int64, uint8, uint16, uint32, uint64
  ranks: 0-8
  formats: ND
  noncontiguous: yes
- name: out
  ctype: aclTensor*
  role: output
  dtypes:
    atlas-training, atlas-inference: bool, int8, int16, int32, int64, uint8, float32, float16, float64
    atlas-a2, atlas-a3: bool, int8, int16, int32, int64, uint8, float32, float16, float64, bfloat16
    ascend-950: bool, int8, int16, int32, int64, uint8, float32, float16, float64, bfloat16, uint16, uint32, uint64, complex64, complex128
  ranks: 0-8
  formats: ND
  noncontiguous: yes
