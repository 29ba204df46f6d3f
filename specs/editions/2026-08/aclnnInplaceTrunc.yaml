format: 1
api: aclnnInplaceTrunc
source: ops-math/math/trunc/docs/aclnnTrunc&aclnnInplaceTrunc.md
support:
  atlas-training, atlas-inference, atlas-a2, atlas-a3, ascend-950: yes
  atlas-200i-500-a2: no
deterministic: yes
statuses: [161001, 161002]
parameters:
- name: selfRef
  ctype: aclTensor*
  role: inout
  dtypes: float32, float16, bfloat16
  ranks: 0-8
  formats: ND
  noncontiguous: yes
