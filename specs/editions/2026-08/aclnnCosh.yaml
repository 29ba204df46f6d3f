format: 1
api: aclnnCosh
source: ops-math/math/cosh/docs/aclnnCosh&aclnnInplaceCosh.md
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
    atlas-training, atlas-inference, atlas-a2: float32, float16, float64
    atlas-a3: float32, float16, float64, int8, int16, int32, int64, uint8, bool, complex64, complex128, bfloat16
  ranks: 0-8
  formats: ND
  noncontiguous: yes
- name: out
  ctype: aclTensor*
  role: output
  dtypes:
    atlas-training, atlas-inference, atlas-a2: float32, float16, float64
    atlas-a3: float32, float16, float64, complex64, complex128, bfloat16
  formats: ND
  noncontiguous: yes
