format: 1
api: aclnnBinaryCrossEntropyWithLogitsBackward
source: ops-nn/loss/sigmoid_cross_entropy_with_logits_grad_v2/docs/aclnnBinaryCrossEntropyWithLogitsBackward.md
support:
  atlas-training, atlas-inference, atlas-a2, atlas-a3, ascend-950: yes
  atlas-200i-500-a2: no
deterministic: yes
statuses: [161001, 161002]
limits: [target, out]
parameters:
- name: gradOutput
  ctype: aclTensor*
  role: input
  dtypes: float16, float32, bfloat16
  formats: ND
  noncontiguous: yes
- name: self
  ctype: aclTensor*
  role: input
  dtypes: float16, float32, bfloat16
  ranks: 1-8
  formats: ND
  noncontiguous: yes
- name: target
  ctype: aclTensor*
  role: input
  same_as: self
  dtypes: float16, float32, bfloat16
  ranks: 1-8
  formats: ND
  noncontiguous: yes
- name: weightOptional
  ctype: aclTensor*
  role: input
  optional: yes
  same_as: self
  dtypes: float16, float32, bfloat16
  formats: ND
  noncontiguous: yes
- name: posWeightOptional
  ctype: aclTensor*
  role: input
  optional: yes
  same_as: self
  dtypes: float16, float32, bfloat16
  formats: ND
  noncontiguous: yes
- name: reduction
  ctype: int64_t
  role: input
  values: [0, 1, 2]
- name: out
  ctype: aclTensor*
  role: output
  same_as: self
  dtypes: float16, float32, bfloat16
  ranks: 1-8
