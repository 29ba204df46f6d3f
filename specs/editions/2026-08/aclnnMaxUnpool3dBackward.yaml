format: 1
api: aclnnMaxUnpool3dBackward
source: ops-nn/index/gather_elements/docs/aclnnMaxUnpool3dBackward.md
support:
  atlas-training, atlas-a2, atlas-a3, ascend-950: yes
  atlas-inference, atlas-200i-500-a2: no
deterministic: yes
statuses: [161001, 161002]
limits: [self, indices, out]
parameters:
- name: gradOutput
  ctype: aclTensor*
  role: input
  same_as: self
  dtypes: float32, float16, int16, int32, int64, int8, uint8, float64
  ranks: 4-5
  formats: ND, NCDHW
  noncontiguous: yes
- name: self
  ctype: aclTensor*
  role: input
  same_as: gradOutput
  dtypes: float32, float16, int16, int32, int64, int8, uint8, float64
  ranks: 4-5
  formats: ND, NCDHW
  noncontiguous: yes
- name: indices
  ctype: aclTensor*
  role: input
  dtypes: int64
  ranks: 4-5
  formats: ND, NCDHW
  noncontiguous: yes
- name: outputSize
  ctype: aclIntArray*
  role: input
  dtypes: int64
- name: stride
  ctype: aclIntArray*
  role: input
  dtypes: int64
- name: padding
  ctype: aclIntArray*
  role: input
  dtypes: int64
- name: out
  ctype: aclTensor*
  role: output
  same_as: gradOutput
  dtypes: float32, float16, int16, int32, int64, int8, uint8, float64
  ranks: 4-5
  formats: ND, NCDHW
  noncontiguous: no
