format: 1
api: aclnnDiv
source: ops-math/math/div/docs/aclnnDiv&aclnnInplaceDiv.md
support:
  atlas-training, atlas-200i-500-a2, atlas-a2, atlas-a3, ascend-950: yes
  atlas-inference: no
deterministic: yes
statuses: [161001, 161002]
limits: [self, other, out]
parameters:
- name: self
  ctype: aclTensor*
  role: input
  dtypes:
    atlas-training, atlas-200i-500-a2: float32, float16, float64, int32, int64, int16, int8, uint8, bool, complex128, complex64
    atlas-a2, atlas-a3, ascend-950: float32, float16, float64, int32, int64, int16, int8, uint8, bool, complex128, complex64, bfloat16
  formats: ND
  noncontiguous: yes
  ranks: 0-8
- name: other
  ctype: aclTensor*
  role: input
  dtypes:
    atlas-training, atlas-200i-500-a2: float32, float16, float64, int32, int64, int16, int8, uint8, bool, complex128, complex64
    atlas-a2, atlas-a3, ascend-950: float32, float16, float64, int32, int64, int16, int8, uint8, bool, complex128, complex64, bfloat16
  formats: ND
  noncontiguous: yes
  ranks: 0-8
- name: out
  ctype: aclTensor*
  role: output
  dtypes:
    atlas-training, atlas-200i-500-a2: float32, float16, float64, int32, int64, int16, int8, uint8, bool, complex128, complex64
    atlas-a2, atlas-a3: float32, float16, float64, int32, int64, int16, int8, uint8, bool, complex128, complex64, bfloat16
    ascend-950: float32, float16, float64, complex128, complex64, bfloat16
  formats: ND
  noncontiguous: yes
unspecified:
  integer-quotient: An integer output is the quotient cut towards zero.
  disputed-cast: Float to integer, and complex to float, are refused.
  complex-extremes: Complex input that is zero, not finite, or whose squared modulus leaves the type's range. Not judged.
