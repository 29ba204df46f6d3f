format: 1
api: aclnnSWhere
source: ops-math/math/select/docs/aclnnSWhere.md
support:
  atlas-training, atlas-inference, atlas-a2, atlas-a3, ascend-950: yes
  atlas-200i-500-a2: no
deterministic: yes
statuses: [161001, 161002]
limits: [condition, self, other, out, constraints]
parameters:
- name: condition
  ctype: aclTensor*
  role: input
  dtypes:
    default: bool, uint8
  formats: ND
  noncontiguous: yes
- name: self
  ctype: aclTensor*
  role: input
  dtypes:
    atlas-training, atlas-inference: float32, int32, uint64, int64, uint32, float16, uint16, int16, int8, uint8, float64, bool, complex64, complex128
    atlas-a2, atlas-a3, ascend-950: float32, int32, uint64, int64, uint32, float16, uint16, int16, int8, uint8, float64, bool, complex64, complex128, bfloat16
  formats: ND
  noncontiguous: yes
- name: other
  ctype: aclTensor*
  role: input
  dtypes:
    atlas-training, atlas-inference: float32, int32, uint64, int64, uint32, float16, uint16, int16, int8, uint8, float64, bool, complex64, complex128
    atlas-a2, atlas-a3, ascend-950: float32, int32, uint64, int64, uint32, float16, uint16, int16, int8, uint8, float64, bool, complex64, complex128, bfloat16
  formats: ND
  noncontiguous: yes
- name: out
  ctype: aclTensor*
  role: output
  dtypes:
    atlas-training, atlas-inference: float32, int32, uint64, int64, uint32, float16, uint16, int16, int8, uint8, float64, bool, complex64, complex128
    atlas-a2, atlas-a3, ascend-950: float32, int32, uint64, int64, uint32, float16, uint16, int16, int8, uint8, float64, bool, complex64, complex128, bfloat16
  formats: ND
  noncontiguous: yes
