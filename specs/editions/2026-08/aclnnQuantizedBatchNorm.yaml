format: 1
api: aclnnQuantizedBatchNorm
source: ops-nn/norm/quantized_batch_norm/docs/aclnnQuantizedBatchNorm.md
support:
  atlas-training, atlas-inference, atlas-200i-500-a2: no
  atlas-a2, atlas-a3, ascend-950: yes
deterministic: yes
statuses: [161001, 161002]
limits: [input, mean, var, inputZeroPoint, outputZeroPoint, weight, bias, output]
parameters:
- name: input
  ctype: aclTensor*
  role: input
  dtypes: int8, uint8, int32
  ranks: [4]
  formats: NCHW
  noncontiguous: yes
- name: mean
  ctype: aclTensor*
  role: input
  dtypes: float32
  ranks: [1]
  formats: ND
  noncontiguous: yes
- name: var
  ctype: aclTensor*
  role: input
  dtypes: float32
  ranks: [1]
  formats: ND
  noncontiguous: yes
- name: inputScale
  ctype: aclScalar*
  role: input
  dtypes: float32
- name: inputZeroPoint
  ctype: aclScalar*
  role: input
  dtypes: int32
- name: outputScale
  ctype: aclScalar*
  role: input
  dtypes: float32
- name: outputZeroPoint
  ctype: aclScalar*
  role: input
  dtypes: int32
- name: weight
  ctype: aclTensor*
  role: input
  optional: yes
  dtypes: float32
  ranks: [1]
  formats: ND
  noncontiguous: yes
- name: bias
  ctype: aclTensor*
  role: input
  optional: yes
  dtypes: float32
  ranks: [1]
  formats: ND
  noncontiguous: yes
- name: epsilon
  ctype: float
  role: input
- name: output
  ctype: aclTensor*
  role: output
  same_as: input
  dtypes: int8, uint8, int32
  ranks: [4]
  formats: NCHW
  noncontiguous: yes
