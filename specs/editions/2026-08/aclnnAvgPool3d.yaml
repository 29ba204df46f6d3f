format: 1
api: aclnnAvgPool3d
source: ops-nn/pooling/avg_pool3_d/docs/aclnnAvgPool3d.md
support:
  atlas-training, atlas-200i-500-a2: no
  atlas-inference, atlas-a2, atlas-a3, ascend-950: yes
deterministic: yes
statuses: [161001, 161002]
limits: [kernelSize, stride, padding]
parameters:
- name: self
  ctype: aclTensor*
  role: input
  dtypes:
    atlas-inference: float32, float16
    atlas-a2, atlas-a3, ascend-950: float32, float16, bfloat16
  ranks: 4-5
  formats: ND
  noncontiguous: yes
- name: kernelSize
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
- name: ceilMode
  ctype: bool
  role: input
- name: countIncludePad
  ctype: bool
  role: input
- name: divisorOverride
  ctype: int64_t
  role: input
- name: out
  ctype: aclTensor*
  role: output
  dtypes:
    atlas-inference: float32, float16
    atlas-a2, atlas-a3, ascend-950: float32, float16, bfloat16
  ranks: 4-5
  formats: ND
  noncontiguous: yes
