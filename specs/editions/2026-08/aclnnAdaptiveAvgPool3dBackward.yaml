format: 1
api: aclnnAdaptiveAvgPool3dBackward
source: ops-nn/pooling/adaptive_avg_pool3d_grad/docs/aclnnAdaptiveAvgPool3dBackward.md
support:
  atlas-training, atlas-inference, atlas-a2, atlas-a3, ascend-950: yes
  atlas-200i-500-a2: no
deterministic: no
statuses: [161001, 161002]
limits: [gradOutput]
parameters:
- name: gradOutput
  ctype: aclTensor*
  role: input
  same_as: self
  dtypes: float32, float16, bfloat16
  ranks: 4-5
  formats: NCDHW, ND
  noncontiguous: yes
- name: self
  ctype: aclTensor*
  role: input
  dtypes: float32, float16, bfloat16
  ranks: 4-5
  formats: NCDHW, ND
  noncontiguous: yes
- name: out
  ctype: aclTensor*
  role: output
  dtypes: float32, float16, bfloat16
  ranks: 4-5
  formats: NCDHW, ND
  noncontiguous: yes
