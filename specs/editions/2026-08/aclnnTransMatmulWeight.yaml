format: 1
api: aclnnTransMatmulWeight
source: ops-math/conversion/trans_data/docs/aclnnTransMatmulWeight.md
support:
  atlas-training, atlas-200i-500-a2: no
  atlas-inference, atlas-a2, atlas-a3, ascend-950: yes
deterministic: yes
statuses: [161001, 161002]
limits: [constraints]
parameters:
- name: mmWeightRef
  ctype: aclTensor*
  role: inout
  dtypes:
    atlas-inference: float16, int8
    atlas-a2, atlas-a3, ascend-950: float16, bfloat16, int8
  ranks: 2-6
  formats: ND
  noncontiguous: yes
