format: 1
api: aclnnIsInTensorScalar
source: ops-math/math/equal/docs/aclnnIsInTensorScalar.md
support:
  atlas-training, atlas-a2, atlas-a3, ascend-950: yes
  atlas-inference, atlas-200i-500-a2: no
deterministic: yes
statuses: [161001, 161002]
limits: [testElement, out]
parameters:
- name: element
  ctype: aclTensor*
  role: input
  dtypes:
    atlas-training: float32, float16, float64, int8, int16, int32, int64, uint8, uint16, bool
    atlas-a2, atlas-a3, ascend-950: float32, float16, float64, bfloat16, int8, int16, int32, int64, uint8, uint16, bool, complex64, complex128
  ranks: 0-8
  formats: ND
  noncontiguous: yes
- name: testElement
  ctype: aclScalar*
  role: input
  dtypes:
    atlas-training: float32, float16, float64, int8, int16, int32, int64, uint8, uint16, bool
    atlas-a2, atlas-a3, ascend-950: float32, float16, float64, bfloat16, int8, int16, int32, int64, uint8, uint16, bool, complex64, complex128
- name: assumeUnique
  ctype: bool
  role: input
- name: invert
  ctype: bool
  role: input
- name: out
  ctype: aclTensor*
  role: output
  dtypes: bool
  ranks: 0-8
  formats: ND
  noncontiguous: yes
