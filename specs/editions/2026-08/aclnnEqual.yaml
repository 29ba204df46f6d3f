format: 1
api: aclnnEqual
source: ops-math/math/tensor_equal/docs/aclnnEqual.md
support:
  atlas-training, atlas-inference, atlas-a2, atlas-a3, ascend-950: yes
  atlas-200i-500-a2: no
deterministic: yes
statuses: [161001, 161002]
limits: [self, other, constraints]
parameters:
- name: self
  ctype: aclTensor*
  role: input
  dtypes:
    atlas-training, atlas-inference: float16, float32, int32, int8, uint8, bool, float64, int64, int16, uint16, uint32, uint64
    atlas-a2, atlas-a3, ascend-950: float16, float32, int32, int8, uint8, bool, float64, int64, int16, uint16, uint32, uint64, bfloat16
  formats: ND
  noncontiguous: yes
- name: other
  ctype: aclTensor*
  role: input
  dtypes:
    atlas-training, atlas-inference: float16, float32, int32, int8, uint8, bool, float64, int64, int16, uint16, uint32, uint64
    atlas-a2, atlas-a3, ascend-950: float16, float32, int32, int8, uint8, bool, float64, int64, int16, uint16, uint32, uint64, bfloat16
  formats: ND
  noncontiguous: yes
- name: out
  ctype: aclTensor*
  role: output
  dtypes:
    default: bool
