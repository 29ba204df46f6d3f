format: 1
api: aclnnMaskedSoftmaxWithRelPosBias
source: ops-nn/norm/masked_softmax_with_rel_pos_bias/docs/aclnnMaskedSoftmaxWithRelPosBias.md
support:
  atlas-training, atlas-200i-500-a2, ascend-950: no
  atlas-inference, atlas-a2, atlas-a3: yes
deterministic: yes
statuses: [161001, 561002]
limits: [out, constraints]
parameters:
- name: x
  ctype: aclTensor*
  role: input
  dtypes:
    atlas-inference: float32, float16
    atlas-a2, atlas-a3: float32, float16, bfloat16
  ranks: [4]
  formats: ND
- name: attenMaskOptional
  ctype: aclTensor*
  role: input
  optional: yes
  dtypes:
    atlas-inference: float32, float16
    atlas-a2, atlas-a3: float32, float16, bfloat16
  ranks: [3]
  formats: ND
- name: relativePosBias
  ctype: aclTensor*
  role: input
  dtypes:
    atlas-inference: float32, float16
    atlas-a2, atlas-a3: float32, float16, bfloat16
  ranks: [3]
  formats: ND
- name: scaleValue
  ctype: double
  role: input
- name: innerPrecisionMode
  ctype: int64_t
  role: input
- name: out
  ctype: aclTensor*
  role: output
  dtypes:
    atlas-inference: float32, float16
    atlas-a2, atlas-a3: float32, float16, bfloat16
  formats: ND
