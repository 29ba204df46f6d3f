format: 1
api: aclnnAdaptiveMaxPool3d
source: ops-nn/pooling/adaptive_max_pool3d/docs/aclnnAdaptiveMaxPool3d.md
support:
  atlas-training, atlas-inference, atlas-200i-500-a2: no
  atlas-a2, atlas-a3, ascend-950: yes
deterministic: yes
statuses: [161001, 161002]
limits: [self, outputOut, indicesOut, constraints]
parameters:
- name: self
  ctype: aclTensor*
  role: input
  same_as: outputOut
  dtypes: bfloat16, float16, float32
  ranks: 4-5
  formats: NCHW, NCDHW
  noncontiguous: yes
- name: outputSize
  ctype: aclIntArray*
  role: input
- name: outputOut
  ctype: aclTensor*
  role: output
  same_as: self
  dtypes: bfloat16, float16, float32
  ranks: 4-5
  formats: NCHW, NCDHW
  noncontiguous: yes
- name: indicesOut
  ctype: aclTensor*
  role: output
  dtypes:
    atlas-a2, atlas-a3: int32
    ascend-950: int32, int64
  ranks: 4-5
  formats: NCHW, NCDHW
  noncontiguous: yes
