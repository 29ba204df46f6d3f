format: 1
api: aclnnAsinh
source: ops-math/math/asinh/docs/aclnnAsinh&aclnnInplaceAsinh.md
support:
  atlas-training, atlas-inference, atlas-a2, atlas-a3: yes
  atlas-200i-500-a2, ascend-950: no
deterministic: yes
statuses: [161001, 161002]
limits: [input, out]
parameters:
- name: input
  ctype: aclTensor*
  role: input
  dtypes:
    atlas-training, atlas-inference, atlas-a2: float32, float16, float64, int8, int16, int32, int64, uint8, bool
    atlas-a3: float32, float16, float64, int8, int16, int32, int64, uint8, bool, bfloat16, complex64, complex128
  ranks: 0-8
  formats: ND
  noncontiguous: yes
- name: out
  ctype: aclTensor*
  role: output
  dtypes:
    atlas-training, atlas-inference, atlas-a2: float32, float16, float64
    atlas-a3: float32, float16, float64, bfloat16, complex64, complex128
  ranks: 0-8
  formats: ND
  noncontiguous: yes
