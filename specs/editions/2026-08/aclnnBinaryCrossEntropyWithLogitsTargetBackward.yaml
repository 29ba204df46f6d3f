format: 1
api: aclnnBinaryCrossEntropyWithLogitsTargetBackward
source: ops-nn/activation/log_sigmoid/docs/aclnnBinaryCrossEntropyWithLogitsTargetBackward.md
support:
  atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: no
  atlas-a2, atlas-a3: yes
deterministic: yes
statuses: [161001, 161002]
limits: [gradOutput, target, weightOptional, reduction, gradTarget]
parameters:
- name: gradOutput
  ctype: aclTensor*
  role: input
  dtypes: float16, float32, bfloat16
  ranks: 1-8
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
  dtypes: float16, float32, bfloat16
  ranks: 1-8
  formats: ND
  noncontiguous: yes
- name: weightOptional
  ctype: aclTensor*
  role: input
  optional: yes
  dtypes: float16, float32, bfloat16
  ranks: 1-8
  formats: ND
  noncontiguous: yes
- name: posWeightOptional
  ctype: aclTensor*
  role: input
  optional: yes
  dtypes: float16, float32, bfloat16
  ranks: 1-8
  formats: ND
  noncontiguous: yes
- name: reduction
  ctype: int64_t
  role: input
  values: [0, 1, 2]
- name: gradTarget
  ctype: aclTensor*
  role: output
  dtypes: float16, float32, bfloat16
  ranks: 1-8
  formats: ND
  noncontiguous: yes
