format: 1
api: aclnnExpandIntoJaggedPermute
source: ops-nn/index/expand_into_jagged_permute/docs/aclnnExpandIntoJaggedPermute.md
support:
  atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: no
  atlas-a2, atlas-a3: yes
deterministic: yes
statuses: [161001, 161002, 561002]
limits: [permute, inputOffset, outputOffset, constraints]
parameters:
- name: permute
  ctype: aclTensor*
  role: input
  dtypes: int32
  formats: ND
  noncontiguous: yes
- name: inputOffset
  ctype: aclTensor*
  role: input
  same_as: permute
  dtypes: int32
  formats: ND
  noncontiguous: yes
- name: outputOffset
  ctype: aclTensor*
  role: input
  same_as: permute
  dtypes: int32
  formats: ND
  noncontiguous: yes
- name: outputSize
  ctype: int64_t
  role: input
- name: outputPermuteOut
  ctype: aclTensor*
  role: output
  same_as: permute
  dtypes: int32
  formats: ND
  noncontiguous: yes
