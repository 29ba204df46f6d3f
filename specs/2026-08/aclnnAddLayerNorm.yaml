format: 1
api: aclnnAddLayerNorm
source: ops-nn/norm/add_layer_norm/docs/aclnnAddLayerNorm.md
support:
  atlas-training, atlas-200i-500-a2: no
  atlas-inference, atlas-a2, atlas-a3, ascend-950: yes
deterministic: yes
statuses: [161001, 161002, 561002]
parameters:
- name: x1
  ctype: aclTensor*
  role: input
  dtypes:
    atlas-inference: float32, float16
    atlas-a2, atlas-a3, ascend-950: float32, float16, bfloat16
  ranks: 1-8
  formats: ND
  noncontiguous: yes
- name: x2
  ctype: aclTensor*
  role: input
  dtypes:
    atlas-inference: float32, float16
    atlas-a2, atlas-a3, ascend-950: float32, float16, bfloat16
  ranks: 1-8
  formats: ND
  noncontiguous: yes
- name: gamma
  ctype: aclTensor*
  role: input
  dtypes:
    atlas-inference: float32, float16
    atlas-a2, atlas-a3, ascend-950: float32, float16, bfloat16
  ranks: 1-8
  formats: ND
  noncontiguous: yes
- name: beta
  ctype: aclTensor*
  role: input
  dtypes:
    atlas-inference: float32, float16
    atlas-a2, atlas-a3, ascend-950: float32, float16, bfloat16
  ranks: 1-8
  formats: ND
  noncontiguous: yes
- name: biasOptional
  ctype: aclTensor*
  role: input
  optional: yes
  dtypes:
    atlas-inference: float32, float16
    atlas-a2, atlas-a3, ascend-950: float32, float16, bfloat16
  ranks: 1-8
  formats: ND
  noncontiguous: yes
- name: epsilon
  ctype: double
  role: input
- name: additionalOutput
  ctype: bool
  role: input
- name: yOut
  ctype: aclTensor*
  role: output
  dtypes:
    atlas-inference: float32, float16
    atlas-a2, atlas-a3, ascend-950: float32, float16, bfloat16
  ranks: 1-8
  formats: ND
  noncontiguous: no
- name: meanOut
  ctype: aclTensor*
  role: output
  dtypes: float32
  ranks: 1-8
  formats: ND
  noncontiguous: no
- name: rstdOut
  ctype: aclTensor*
  role: output
  dtypes: float32
  ranks: 1-8
  formats: ND
  noncontiguous: no
- name: xOut
  ctype: aclTensor*
  role: output
  dtypes:
    atlas-inference: float32, float16
    atlas-a2, atlas-a3, ascend-950: float32, float16, bfloat16
  ranks: 1-8
  formats: ND
  noncontiguous: no
