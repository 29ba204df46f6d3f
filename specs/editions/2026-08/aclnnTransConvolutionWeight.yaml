format: 1
api: aclnnTransConvolutionWeight
source: ops-math/conversion/trans_data/docs/aclnnTransConvolutionWeight.md
support:
  atlas-training, atlas-200i-500-a2, atlas-a2, atlas-a3, ascend-950: no
  atlas-inference: yes
deterministic: yes
statuses: [161001, 161002]
limits: [weightIn, transposed, groups, weightOut, constraints]
parameters:
- name: weightIn
  ctype: aclTensor*
  role: input
  dtypes: float16, float32
  ranks: [4]
  formats: NCHW
  noncontiguous: yes
- name: transposed
  ctype: bool
  role: input
- name: groups
  ctype: int64_t
  role: input
- name: weightOut
  ctype: aclTensor*
  role: output
  dtypes: float16
  ranks: [4]
  formats: NCHW
