format: 1
api: aclnnSoftmaxCrossEntropyWithLogits
source: ops-nn/activation/softmax_cross_entropy_with_logits/docs/aclnnSoftmaxCrossEntropyWithLogits.md
support:
  atlas-training, atlas-inference, atlas-a2, atlas-a3, ascend-950: yes
  atlas-200i-500-a2: no
deterministic: yes
statuses: [161001, 161002]
limits: [labels]
parameters:
- name: features
  ctype: aclTensor*
  role: input
  dtypes:
    atlas-training, atlas-inference: float32, float16
    atlas-a2, atlas-a3, ascend-950: float32, float16, bfloat16
  ranks: [2]
  formats: ND
  noncontiguous: yes
- name: labels
  ctype: aclTensor*
  role: input
  same_as: features
  dtypes:
    atlas-training, atlas-inference: float32, float16
    atlas-a2, atlas-a3, ascend-950: float32, float16, bfloat16
  ranks: [2]
  formats: ND
  noncontiguous: yes
- name: loss
  ctype: aclTensor*
  role: output
  same_as: features
  dtypes:
    atlas-training, atlas-inference: float32, float16
    atlas-a2, atlas-a3, ascend-950: float32, float16, bfloat16
  ranks: [1]
  formats: ND
  noncontiguous: yes
- name: backprop
  ctype: aclTensor*
  role: output
  same_as: features
  dtypes:
    atlas-training, atlas-inference: float32, float16
    atlas-a2, atlas-a3, ascend-950: float32, float16, bfloat16
  ranks: [2]
  formats: ND
  noncontiguous: yes
