format: 1
api: aclnnApplyTopKTopP
source: ops-nn/index/apply_top_k_top_p_with_sorted/docs/aclnnApplyTopKTopP.md
support:
  atlas-training, atlas-inference, atlas-200i-500-a2: no
  atlas-a2, atlas-a3, ascend-950: yes
deterministic: yes
statuses: [161001, 161002]
limits: [logits, p, k, out]
parameters:
- name: logits
  ctype: aclTensor*
  role: input
  dtypes: bfloat16, float16, float32
  ranks: [2]
  formats: ND
  noncontiguous: yes
- name: p
  ctype: aclTensor*
  role: input
  same_as: logits
  dtypes: bfloat16, float16, float32
  ranks: [1]
  formats: ND
  noncontiguous: yes
  optional: yes
- name: k
  ctype: aclTensor*
  role: input
  dtypes: int32
  ranks: [1]
  formats: ND
  noncontiguous: yes
  optional: yes
- name: out
  ctype: aclTensor*
  role: output
  same_as: logits
  dtypes: bfloat16, float16, float32
  ranks: [2]
  formats: ND
  noncontiguous: yes
