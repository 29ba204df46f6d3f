format: 1
api: aclnnInplaceCosh
source: ops-math/math/cosh/docs/aclnnCosh&aclnnInplaceCosh.md
support:
  atlas-training, atlas-inference, atlas-a2, atlas-a3: yes
  atlas-200i-500-a2, ascend-950: no
deterministic: yes
statuses: [161001, 161002]
parameters:
- name: selfRef
  ctype: aclTensor*
  role: inout
  dtypes:
    atlas-training, atlas-inference, atlas-a2: float32, float16, float64
    atlas-a3: float32, float16, float64, complex64, complex128, bfloat16
  ranks: 0-8
  formats: ND
  noncontiguous: yes
