format: 1
api: aclnnSoftmaxCrossEntropyWithLogits
source: ops-nn/activation/softmax_cross_entropy_with_logits/docs/aclnnSoftmaxCrossEntropyWithLogits.md
support:
  atlas-training, atlas-inference, atlas-a2, atlas-a3, ascend-950: yes
  atlas-200i-500-a2: no
deterministic: yes
parameters:
- name: features
  ctype: aclTensor*
  role: input
  dtypes: unknown
- name: labels
  ctype: aclTensor*
  role: output
  dtypes: unknown
- name: loss
  ctype: aclTensor*
  role: output
  dtypes: unknown
- name: backprop
  ctype: aclTensor*
  role: output
  dtypes: unknown
