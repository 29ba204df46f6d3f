format: 1
api: aclnnMaxUnpool2dBackward
source: ops-nn/index/gather_elements/docs/aclnnMaxUnpool2dBackward.md
support:
  atlas-training, atlas-a2, atlas-a3, ascend-950: yes
  atlas-inference, atlas-200i-500-a2: no
deterministic: yes
statuses: [161001, 161002]
limits: [gradOutput, self, indices, outputSize, out]
parameters:
- name: gradOutput
  ctype: aclTensor*
  role: input
  same_as: self
  dtypes: float32, float16, int32, int64, int16, int8, uint8, bool
  ranks: 3-4
  formats: ND
  noncontiguous: yes
- name: self
  ctype: aclTensor*
  role: input
  same_as: gradOutput
  dtypes: float32, float16, int32, int64, int16, int8, uint8, bool
  ranks: 3-4
  formats: ND
  noncontiguous: yes
- name: indices
  ctype: aclTensor*
  role: input
  dtypes: int64, int32
  ranks: 3-4
  formats: ND
  noncontiguous: yes
- name: outputSize
  ctype: aclIntArray*
  role: input
- name: out
  ctype: aclTensor*
  role: output
  dtypes: float32, float16, int32, int64, int16, int8, uint8, bool
  ranks: 3-4
  formats: ND
  noncontiguous: yes
