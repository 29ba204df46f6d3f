format: 1
api: aclnnSoftplusBackward
source: ops-nn/activation/softplus_v2_grad/docs/aclnnSoftplusBackward.md
support:
  atlas-training, atlas-a2, atlas-a3, ascend-950: yes
  atlas-inference, atlas-200i-500-a2: no
deterministic: yes
statuses: [161001, 161002]
limits: [gradOutput, self, beta, threshold, gradInput]
parameters:
- name: gradOutput
  ctype: aclTensor*
  role: input
  dtypes:
    atlas-training: float32, float16, float64
    atlas-a2, atlas-a3, ascend-950: float32, float16, float64, bfloat16
  ranks: 0-8
  formats: ND
  noncontiguous: yes
- name: self
  ctype: aclTensor*
  role: input
  dtypes:
    atlas-training: float32, float16, float64
    atlas-a2, atlas-a3, ascend-950: int8, int16, int32, int64, uint8, bool, float16, float32, float64, bfloat16
  ranks: 0-8
  formats: ND
  noncontiguous: yes
- name: beta
  ctype: aclScalar*
  role: input
- name: threshold
  ctype: aclScalar*
  role: input
- name: gradInput
  ctype: aclTensor*
  role: output
  dtypes:
    atlas-training: float32, float16, float64
    atlas-a2, atlas-a3, ascend-950: float32, float16, float64, bfloat16
  ranks: 0-8
  formats: ND
  noncontiguous: yes
