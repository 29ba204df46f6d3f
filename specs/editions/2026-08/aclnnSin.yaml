format: 1
api: aclnnSin
source: ops-math/math/sin/docs/aclnnSin&aclnnInplaceSin.md
support: yes
deterministic: yes
statuses: [161001, 161002]
limits: [self, out, constraints]
parameters:
- name: self
  ctype: aclTensor*
  role: input
  dtypes:
    atlas-training, atlas-inference, atlas-200i-500-a2: int8, int16, int32, int64, uint8, bool, float32, float16, float64, complex64, complex128
    atlas-a2, atlas-a3, ascend-950: int8, int16, int32, int64, uint8, bool, float32, float16, float64, complex64, complex128, bfloat16
  ranks: 0-8
  formats: ND
  noncontiguous: yes
- name: out
  ctype: aclTensor*
  role: output
  dtypes:
    atlas-training, atlas-inference, atlas-200i-500-a2: float32, float16, float64, complex64, complex128
    atlas-a2, atlas-a3, ascend-950: float32, float16, float64, complex64, complex128, bfloat16
  ranks: 0-8
  formats: ND
  noncontiguous: yes
unspecified:
  complex-to-real: Complex input into a real output keeps the real part.
