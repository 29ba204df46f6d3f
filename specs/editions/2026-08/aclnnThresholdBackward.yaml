format: 1
api: aclnnThresholdBackward
source: ops-nn/activation/threshold_grad_v2_d/docs/aclnnThresholdBackward.md
support:
  atlas-training, atlas-inference, atlas-a2, atlas-a3, ascend-950: yes
  atlas-200i-500-a2: no
deterministic: yes
statuses: [161001, 161002]
limits: [gradOutput, self, threshold, out, constraints]
parameters:
- name: gradOutput
  ctype: aclTensor*
  role: input
  same_as: self
  dtypes:
    atlas-training, atlas-inference: float32, float16, int32, int8, uint8
    atlas-a2, atlas-a3: float32, bfloat16, float16, int32, int8, uint8
    ascend-950: float32, bfloat16, float16, int32, int8, uint8, int64
  ranks: 0-8
  formats: ND
  noncontiguous: yes
- name: self
  ctype: aclTensor*
  role: input
  dtypes:
    atlas-training, atlas-inference: float32, float16, int32, int8, uint8
    atlas-a2, atlas-a3: float32, bfloat16, float16, int32, int8, uint8
    ascend-950: float32, bfloat16, float16, int32, int8, uint8, int64
  ranks: 0-8
  formats: ND
  noncontiguous: yes
- name: threshold
  ctype: aclScalar*
  role: input
  dtypes:
    atlas-training, atlas-inference: float32, float16, int32, int8, uint8
    atlas-a2, atlas-a3: float32, bfloat16, float16, int32, int8, uint8
    ascend-950: float32, bfloat16, float16, int32, int8, uint8, int64
- name: out
  ctype: aclTensor*
  role: output
  same_as: self
  dtypes:
    atlas-training, atlas-inference: float32, float16, int32, int8, uint8
    atlas-a2, atlas-a3: float32, bfloat16, float16, int32, int8, uint8
    ascend-950: float32, bfloat16, float16, int32, int8, uint8, int64
  ranks: 0-8
  formats: ND
  noncontiguous: yes
