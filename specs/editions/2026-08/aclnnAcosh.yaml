format: 1
api: aclnnAcosh
source: ops-math/math/acosh/docs/aclnnAcosh&aclnnInplaceAcosh.md
support:
  atlas-training, atlas-inference, atlas-a2, atlas-a3: yes
  atlas-200i-500-a2, ascend-950: no
deterministic: yes
statuses: [161001, 161002]
limits: [self]
parameters:
- name: self
  ctype: aclTensor*
  role: input
  dtypes:
    atlas-training, atlas-inference, atlas-a2: float16, float32, float64
    atlas-a3: float16, float32, float64, int8, int16, int32, int64, uint8, bool, complex64, complex128, bfloat16
  formats: ND
  noncontiguous: yes
- name: out
  ctype: aclTensor*
  role: output
  dtypes:
    atlas-training, atlas-inference, atlas-a2: float16, float32, float64
    atlas-a3: float16, float32, float64, complex64, complex128, bfloat16
  formats: ND
  noncontiguous: yes
