format: 1
api: aclnnInplaceAtan
source: ops-math/math/atan/docs/aclnnAtan&aclnnInplaceAtan.md
support:
  atlas-training, atlas-inference, atlas-a2, atlas-a3, ascend-950: yes
  atlas-200i-500-a2: no
deterministic: yes
statuses: [161001, 161002]
limits: [inputRef]
parameters:
- name: inputRef
  ctype: aclTensor*
  role: inout
  dtypes:
    atlas-training, atlas-inference: float32, float16, float64
    atlas-a2, atlas-a3: float32, float16, float64, bfloat16
    ascend-950: float32, float16, bfloat16
  formats: ND
  noncontiguous: yes
