format: 1
api: aclnnAddN
source: ops-math/math/add_n/docs/aclnnAddN.md
support:
  atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: no
  atlas-a2, atlas-a3: yes
deterministic: yes
statuses: [161001, 161002]
limits: [tensors, out, constraints]
parameters:
- name: tensors
  ctype: aclTensorList*
  role: input
  dtypes: int32, int64, float16, bfloat16, float32
  ranks: 1-8
  formats: ND
  noncontiguous: yes
- name: out
  ctype: aclTensor*
  role: output
  same_as: tensors
  dtypes: int32, int64, float16, bfloat16, float32
  ranks: 1-8
  formats: ND
  noncontiguous: yes
