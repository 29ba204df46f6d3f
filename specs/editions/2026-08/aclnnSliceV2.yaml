format: 1
api: aclnnSliceV2
source: ops-math/conversion/strided_slice_v3/docs/aclnnSliceV2.md
support:
  atlas-training, atlas-a2, atlas-a3, ascend-950: yes
  atlas-inference, atlas-200i-500-a2: no
deterministic: yes
statuses: [161001, 161002]
limits: [starts, ends, axes, steps, out]
parameters:
- name: self
  ctype: aclTensor*
  role: input
  dtypes:
    atlas-training: float32, float16, int32, int64, int8, uint8, bool
    atlas-a2, atlas-a3, ascend-950: float32, float16, int32, int64, int8, uint8, bool, bfloat16
  ranks: 1-8
  formats: ND
  noncontiguous: yes
- name: starts
  ctype: aclIntArray*
  role: input
- name: ends
  ctype: aclIntArray*
  role: input
- name: axes
  ctype: aclIntArray*
  role: input
- name: steps
  ctype: aclIntArray*
  role: input
- name: out
  ctype: aclTensor*
  role: output
  dtypes:
    atlas-training: float32, float16, int32, int64, int8, uint8, bool
    atlas-a2, atlas-a3, ascend-950: float32, float16, int32, int64, int8, uint8, bool, bfloat16
  ranks: 0-8
  formats: ND
  noncontiguous: yes
