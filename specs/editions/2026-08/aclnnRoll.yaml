format: 1
api: aclnnRoll
source: ops-math/conversion/roll/docs/aclnnRoll.md
support:
  atlas-training, atlas-inference, atlas-a2, atlas-a3, ascend-950: yes
  atlas-200i-500-a2: no
deterministic: yes
statuses: [161001, 161002]
limits: [shifts, dims]
parameters:
- name: x
  ctype: aclTensor*
  role: input
  dtypes:
    atlas-training, atlas-inference, atlas-a2, atlas-a3: bfloat16, float16, float32, int8, uint8, int32, int64, uint32, bool, int16
    ascend-950: bfloat16, float16, float32, int8, uint8, int32, int64, uint32, bool, int16, complex64
  ranks: 0-8
  formats: ND
  noncontiguous: yes
- name: shifts
  ctype: aclIntArray*
  role: input
- name: dims
  ctype: aclIntArray*
  role: input
- name: out
  ctype: aclTensor*
  role: output
  dtypes:
    atlas-training, atlas-inference, atlas-a2, atlas-a3: bfloat16, float16, float32, int8, uint8, int32, int64, uint32, bool, int16
    ascend-950: bfloat16, float16, float32, int8, uint8, int32, int64, uint32, bool, int16, complex64
  ranks: 0-8
  formats: ND
