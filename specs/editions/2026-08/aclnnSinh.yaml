format: 1
api: aclnnSinh
source: ops-math/math/sinh/docs/aclnnSinh&aclnnInplaceSinh.md
support:
  atlas-training, atlas-inference, atlas-a2, atlas-a3: yes
  atlas-200i-500-a2, ascend-950: no
deterministic: yes
statuses: [161001, 161002]
limits: [self, out]
parameters:
- name: self
  ctype: aclTensor*
  role: input
  dtypes:
    atlas-training, atlas-inference: int8, int16, int32, int64, uint8, bool, float16, float32, float64, complex64, complex128
    atlas-a2, atlas-a3: int8, int16, int32, int64, uint8, bool, float16, bfloat16, float32, float64, complex64, complex128
  ranks: 0-8
  formats: ND
  noncontiguous: yes
- name: out
  ctype: aclTensor*
  role: output
  dtypes:
    atlas-training, atlas-inference: float16, float32, float64, complex64, complex128
    atlas-a2, atlas-a3: float16, float32, float64, complex64, complex128, bfloat16
  ranks: 0-8
  formats: ND
  noncontiguous: yes
