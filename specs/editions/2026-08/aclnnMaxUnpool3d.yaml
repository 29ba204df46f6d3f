format: 1
api: aclnnMaxUnpool3d
source: ops-nn/index/scatter_elements/docs/aclnnMaxUnpool3d.md
support:
  atlas-training, atlas-inference, atlas-200i-500-a2: no
  atlas-a2, atlas-a3, ascend-950: yes
deterministic: yes
statuses: [161001, 161002]
limits: [self, indices, outputSize, stride, padding]
parameters:
- name: self
  ctype: aclTensor*
  role: input
  same_as: outRef
  dtypes: float32, float16, int16, int32, int64, int8, uint8, float64
  ranks: 4-5
  formats: ND
  noncontiguous: yes
- name: indices
  ctype: aclTensor*
  role: input
  dtypes: int64, int32
  ranks: 4-5
  formats: ND
  noncontiguous: yes
- name: outputSize
  ctype: aclIntArray*
  role: input
- name: stride
  ctype: aclIntArray*
  role: input
- name: padding
  ctype: aclIntArray*
  role: input
- name: outRef
  ctype: aclTensor*
  role: output
  same_as: self
  dtypes: float32, float16, int16, int32, int64, int8, uint8, float64
  ranks: 4-5
  formats: ND
  noncontiguous: yes
