format: 1
api: aclnnBucketize
source: ops-nn/index/bucketize_v2/docs/aclnnBucketize.md
support:
  atlas-training, atlas-inference, atlas-200i-500-a2, atlas-a2, atlas-a3: no
  ascend-950: yes
deterministic: yes
statuses: [161001, 161002]
limits: [self, boundaries, out, constraints]
parameters:
- name: self
  ctype: aclTensor*
  role: input
  dtypes: float32, float16, bfloat16, int8, int16, int32, int64, uint8
  ranks: 0-8
  formats: ND
  noncontiguous: yes
- name: boundaries
  ctype: aclTensor*
  role: input
  dtypes: float32, float16, bfloat16, int8, int16, int32, int64, uint8
  ranks: [1]
  formats: ND
  noncontiguous: yes
- name: outInt32
  ctype: bool
  role: input
- name: right
  ctype: bool
  role: input
- name: out
  ctype: aclTensor*
  role: output
  dtypes: int32, int64
  ranks: 0-8
  formats: ND
  noncontiguous: yes
