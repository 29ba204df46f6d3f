format: 1
api: aclnnSoftplus
source: ops-nn/activation/softplus_v2/docs/aclnnSoftplus.md
support:
  atlas-training, atlas-inference, atlas-a2, atlas-a3: yes
  atlas-200i-500-a2, ascend-950: no
deterministic: yes
statuses: [161001, 161002]
limits: [self, beta, threshold, out]
parameters:
- name: self
  ctype: aclTensor*
  role: input
  dtypes:
    atlas-training, atlas-inference: float16, float32
    atlas-a2, atlas-a3: float16, float32, bfloat16
  ranks: 0-8
  formats: ND
  noncontiguous: yes
- name: beta
  ctype: aclScalar*
  role: input
- name: threshold
  ctype: aclScalar*
  role: input
- name: out
  ctype: aclTensor*
  role: output
  dtypes:
    atlas-training, atlas-inference: float16, float32
    atlas-a2, atlas-a3: float16, float32, bfloat16
  ranks: 0-8
  formats: ND
  noncontiguous: yes
