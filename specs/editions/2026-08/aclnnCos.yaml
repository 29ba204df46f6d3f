format: 1
api: aclnnCos
source: ops-math/math/cos/docs/aclnnCos&aclnnInplaceCos.md
support:
  atlas-training, atlas-inference, atlas-200i-500-a2, atlas-a2, atlas-a3: yes
  ascend-950: no
deterministic: yes
statuses: [161001, 161002]
limits: [input, out, constraints]
parameters:
- name: input
  ctype: aclTensor*
  role: input
  dtypes:
    atlas-training, atlas-inference, atlas-200i-500-a2: int8, int16, int32, int64, uint8, bool, float32, float16, float64, complex64, complex128
    atlas-a2, atlas-a3: int8, int16, int32, int64, uint8, bool, float32, float16, float64, complex64, complex128, bfloat16
  formats: ND
  noncontiguous: yes
  ranks: 0-8
- name: out
  ctype: aclTensor*
  role: output
  dtypes:
    atlas-training, atlas-inference, atlas-200i-500-a2: float32, float16, float64, complex64, complex128
    atlas-a2, atlas-a3: float32, float16, float64, complex64, complex128, bfloat16
  formats: ND
  noncontiguous: yes
unspecified:
  complex-to-real: Complex input into a real output keeps the real part.
