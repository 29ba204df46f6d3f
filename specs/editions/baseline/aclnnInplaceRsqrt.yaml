# selfRef = 1 / sqrt(selfRef), element by element.
format: 1
api: aclnnInplaceRsqrt
source: the CANN operator reference, page Rsqrt
support: yes
deterministic: yes
statuses: [161001, 161002]
parameters:
  - name: selfRef
    ctype: aclTensor*
    role: inout
    dtypes:
      atlas-training, atlas-inference, atlas-200i-500-a2: [float32, float16, float64, complex64, complex128]
      atlas-a2, atlas-a3: [float32, float16, bfloat16, float64, complex64, complex128]
      ascend-950: unknown
    ranks: 0-8
    formats: [ND]
    noncontiguous: yes
unspecified:
  unknown-dtypes: The page supports ascend-950 but lists no dtypes for it.
  complex-extremes: Complex input that is zero, not finite, or whose squared modulus leaves the type's range. Not judged.
