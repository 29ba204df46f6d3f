# out = 1 / sqrt(self), element by element.
format: 1
api: aclnnRsqrt
source: the CANN operator reference, page Rsqrt
support: yes
deterministic: yes
statuses: [161001, 161002]
parameters:
  - name: self
    ctype: aclTensor*
    role: input
    dtypes:
      atlas-training, atlas-inference, atlas-200i-500-a2:
        [float32, float16, float64, int8, int16, int32, int64, uint8, bool, complex64, complex128]
      atlas-a2, atlas-a3, ascend-950:
        [float32, float16, bfloat16, float64, int8, int16, int32, int64, uint8, bool, complex64, complex128]
    formats: [ND]
    noncontiguous: yes
  - name: out
    ctype: aclTensor*
    role: output
    dtypes:
      atlas-training, atlas-inference, atlas-200i-500-a2: [float32, float16, float64, complex64, complex128]
      atlas-a2, atlas-a3, ascend-950: [float32, float16, bfloat16, float64, complex64, complex128]
    formats: [ND]
    noncontiguous: yes
unspecified:
  complex-to-real: Complex input into a real output keeps the real part.
  outside-domain: A negative real into a complex output is NaN, or imaginary for integer input. Not judged.
  complex-extremes: Complex input that is zero, not finite, or whose squared modulus leaves the type's range. Not judged.
  unlisted-rank: The page gives no limit on the rank. More than 8 axes are refused.
