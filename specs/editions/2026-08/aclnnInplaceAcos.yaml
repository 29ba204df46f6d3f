format: 1
api: aclnnInplaceAcos
source: ops-math/math/acos/docs/aclnnAcos&aclnnInplaceAcos.md
support:
  atlas-training, atlas-inference, atlas-a2, atlas-a3: yes
  atlas-200i-500-a2, ascend-950: no
deterministic: yes
statuses: [161001, 161002]
parameters:
- name: inputRef
  ctype: aclTensor*
  role: inout
  dtypes:
    atlas-training, atlas-inference, atlas-a2: float32, float16, float64
    atlas-a3: float32, float16, float64, bfloat16
  formats: ND
  noncontiguous: yes
