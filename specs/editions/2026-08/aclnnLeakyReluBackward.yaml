format: 1
api: aclnnLeakyReluBackward
source: ops-nn/activation/leaky_relu_grad/docs/aclnnLeakyReluBackward.md
support:
  atlas-training, atlas-inference, atlas-a2, atlas-a3, ascend-950: yes
  atlas-200i-500-a2: no
deterministic: yes
statuses: [161001, 161002]
limits: [gradOutput, self, negativeSlope, selfIsResult, out]
parameters:
- name: gradOutput
  ctype: aclTensor*
  role: input
  dtypes:
    atlas-training, atlas-inference: float32, float16, float64
    atlas-a2, atlas-a3, ascend-950: float32, float16, bfloat16, float64
  ranks: 0-8
  formats: ND
  noncontiguous: yes
- name: self
  ctype: aclTensor*
  role: input
  dtypes:
    atlas-training, atlas-inference: float32, float16, float64
    atlas-a2, atlas-a3, ascend-950: float32, float16, bfloat16, float64
  ranks: 0-8
  formats: ND
  noncontiguous: yes
- name: negativeSlope
  ctype: aclScalar*
  role: input
  dtypes:
    atlas-training, atlas-inference: float32, float16, float64, int32, int64, int8, bool, int16, uint8
    atlas-a2, atlas-a3, ascend-950: float32, float16, float64, int32, int64, int8, bool, int16, uint8, bfloat16
- name: selfIsResult
  ctype: bool
  role: input
- name: out
  ctype: aclTensor*
  role: output
  dtypes:
    atlas-training, atlas-inference: float32, float16, float64
    atlas-a2, atlas-a3, ascend-950: float32, float16, bfloat16, float64
  ranks: 0-8
  formats: ND
  noncontiguous: yes
