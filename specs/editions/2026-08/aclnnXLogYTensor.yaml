format: 1
api: aclnnXLogYTensor
source: ops-math/math/xlogy/docs/aclnnXLogYTensor&aclnnInplaceXLogYTensor.md
support:
  atlas-training, atlas-inference, atlas-a2, atlas-a3: yes
  atlas-200i-500-a2, ascend-950: no
deterministic: yes
statuses: [161001, 161002]
limits: [self, other, out, constraints]
parameters:
- name: self
  ctype: aclTensor*
  role: input
  dtypes:
    atlas-training, atlas-inference, atlas-a2: unknown
    atlas-a3: float32, float16, int32, int64, int16, int8, uint8, bool, bfloat16
  formats: ND
  noncontiguous: yes
- name: other
  ctype: aclTensor*
  role: input
  dtypes:
    atlas-training, atlas-inference, atlas-a2: unknown
    atlas-a3: float32, float16, int32, int64, int16, int8, uint8, bool, bfloat16
  formats: ND
  noncontiguous: yes
- name: out
  ctype: aclTensor*
  role: output
  dtypes:
    atlas-training, atlas-inference, atlas-a2: unknown
    atlas-a3: float32, float16, int32, int64, int16, int8, uint8, bool, bfloat16
  formats: ND
  noncontiguous: yes
