format: 1
api: aclnnReduceLogSum
source: ops-math/math/reduce_log_sum/docs/aclnnReduceLogSum.md
support:
  atlas-training, atlas-200i-500-a2: no
  atlas-inference, atlas-a2, atlas-a3, ascend-950: yes
deterministic: yes
statuses: [161001, 161002]
limits: [axes, reduce]
parameters:
- name: data
  ctype: aclTensor*
  role: input
  dtypes:
    atlas-inference, atlas-a2, atlas-a3: float16, float32
    ascend-950: float16, float32, bfloat16
  ranks: 0-8
  formats: ND
  noncontiguous: yes
- name: axes
  ctype: aclIntArray*
  role: input
  dtypes: int64
- name: keepDims
  ctype: bool
  role: input
- name: noopWithEmptyAxes
  ctype: bool
  role: input
- name: reduce
  ctype: aclTensor*
  role: output
  same_as: data
  dtypes:
    atlas-inference, atlas-a2, atlas-a3: float16, float32
    ascend-950: float16, float32, bfloat16
  ranks: 0-8
  formats: ND
  noncontiguous: yes
