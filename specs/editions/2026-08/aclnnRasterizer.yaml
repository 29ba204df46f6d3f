format: 1
api: aclnnRasterizer
source: ops-cv/image/rasterizer/docs/aclnnRasterizer.md
support:
  atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: no
  atlas-a2, atlas-a3: yes
deterministic: yes
statuses: [161001, 161002, 561002]
limits: [v, f, width, height, useDepthPrior, findicesOut, barycentricOut, constraints]
parameters:
- name: v
  ctype: aclTensor*
  role: input
  dtypes: float32
  ranks: [2]
  formats: ND
  noncontiguous: no
- name: f
  ctype: aclTensor*
  role: input
  dtypes: int32
  ranks: [2]
  formats: ND
  noncontiguous: no
- name: dOptional
  ctype: aclTensor*
  role: input
  optional: yes
  dtypes: float32
  ranks: [2]
  formats: ND
  noncontiguous: no
- name: width
  ctype: int64_t
  role: input
- name: height
  ctype: int64_t
  role: input
- name: occlusionTruncation
  ctype: double
  role: input
- name: useDepthPrior
  ctype: int64_t
  role: input
  values: [0, 1]
- name: findicesOut
  ctype: aclTensor*
  role: output
  dtypes: int32
  ranks: [2]
  formats: ND
  noncontiguous: no
- name: barycentricOut
  ctype: aclTensor*
  role: output
  dtypes: float32
  ranks: [3]
  formats: ND
  noncontiguous: no
