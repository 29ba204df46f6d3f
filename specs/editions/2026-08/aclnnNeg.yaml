format: 1
api: aclnnNeg
source: ops-math/math/neg/docs/aclnnNeg&aclnnInplaceNeg.md
support:
  atlas-training, atlas-200i-500-a2, atlas-a2, atlas-a3, ascend-950: yes
  atlas-inference: no
deterministic: yes
statuses: [161001, 161002]
limits: [out]
parameters:
- name: self
  ctype: aclTensor*
  role: input
  dtypes:
    atlas-training, atlas-200i-500-a2: int8, int32, int64, float16, float32, float64, complex64, complex128
    atlas-a2, atlas-a3, ascend-950: int8, int32, int64, float16, bfloat16, float32, float64, complex64, complex128
  ranks: 0-8
  formats: ND
  noncontiguous: yes
- name: out
  ctype: aclTensor*
  role: output
  dtypes:
    atlas-training, atlas-200i-500-a2: int8, int32, int64, float16, float32, float64, complex64, complex128
    atlas-a2, atlas-a3, ascend-950: int8, int32, int64, float16, bfloat16, float32, float64, complex64, complex128
  ranks: 0-8
  formats: ND
  noncontiguous: yes
unspecified:
  disputed-cast: Float to integer, and complex to float, are refused.
