format: 1
api: aclnnMinDim
source: ops-math/math/arg_min_with_value/docs/aclnnMinDim.md
support:
  atlas-training, atlas-inference, atlas-a2, atlas-a3, ascend-950: yes
  atlas-200i-500-a2: no
deterministic: yes
statuses: [161001, 161002]
limits: [dim]
parameters:
- name: self
  ctype: aclTensor*
  role: input
  same_as: out
  dtypes:
    atlas-training, atlas-inference: float32, float16, int64, bool
    atlas-a2, atlas-a3: float32, float16, int64, bool, bfloat16
    ascend-950: float32, float16, int64, bool, bfloat16, int32
  ranks: 1-8
  formats: ND
  noncontiguous: yes
- name: dim
  ctype: int64_t
  role: input
- name: keepdim
  ctype: bool
  role: input
- name: out
  ctype: aclTensor*
  role: output
  same_as: self
  dtypes:
    atlas-training, atlas-inference: float32, float16, int64, bool
    atlas-a2, atlas-a3: float32, float16, int64, bool, bfloat16
    ascend-950: float32, float16, int64, bool, bfloat16, int32
  formats: ND
  noncontiguous: yes
- name: indices
  ctype: aclTensor*
  role: output
  dtypes: int32
  formats: ND
  noncontiguous: yes
