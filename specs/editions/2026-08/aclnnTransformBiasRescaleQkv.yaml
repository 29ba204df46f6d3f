format: 1
api: aclnnTransformBiasRescaleQkv
source: ops-math/math/transform_bias_rescale_qkv/docs/aclnnTransformBiasRescaleQkv.md
support:
  atlas-training, atlas-inference, atlas-200i-500-a2: no
  atlas-a2, atlas-a3, ascend-950: yes
deterministic: yes
statuses: [161001, 161002]
limits: [qkvBias, numHeads, constraints]
parameters:
- name: qkv
  ctype: aclTensor*
  role: input
  dtypes: bfloat16, float16, float32
  ranks: [3]
  formats: ND
  noncontiguous: yes
- name: qkvBias
  ctype: aclTensor*
  role: input
  dtypes: bfloat16, float16, float32
  ranks: [1]
  formats: ND
  noncontiguous: yes
- name: numHeads
  ctype: int64_t
  role: input
- name: qOut
  ctype: aclTensor*
  role: output
  dtypes: bfloat16, float16, float32
  ranks: [4]
  formats: ND
  noncontiguous: yes
- name: kOut
  ctype: aclTensor*
  role: output
  dtypes: bfloat16, float16, float32
  ranks: [4]
  formats: ND
  noncontiguous: yes
- name: vOut
  ctype: aclTensor*
  role: output
  dtypes: bfloat16, float16, float32
  ranks: [4]
  formats: ND
  noncontiguous: yes
