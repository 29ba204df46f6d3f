format: 1
api: aclnnSlice
source: ops-math/conversion/slice/docs/aclnnSlice.md
support:
  atlas-training, atlas-a2, atlas-a3, ascend-950: yes
  atlas-inference, atlas-200i-500-a2: no
deterministic: unknown
statuses: [161001, 161002]
limits: [self, dim, step, out]
parameters:
- name: self
  ctype: aclTensor*
  role: input
  dtypes:
    atlas-training: float32, float16, int32, int64, int8, uint8, bool
    atlas-a2, atlas-a3, ascend-950: float32, float16, bfloat16, int32, int64, int8, uint8, bool
  ranks: 1-8
  formats: ND
  noncontiguous: yes
- name: dim
  ctype: int64_t
  role: input
- name: start
  ctype: int64_t
  role: input
- name: end
  ctype: int64_t
  role: input
- name: step
  ctype: int64_t
  role: input
- name: out
  ctype: aclTensor*
  role: output
  same_as: self
  dtypes:
    atlas-training: float32, float16, int32, int64, int8, uint8, bool
    atlas-a2, atlas-a3, ascend-950: float32, float16, bfloat16, int32, int64, int8, uint8, bool
  ranks: 1-8
  formats: ND
  noncontiguous: yes
