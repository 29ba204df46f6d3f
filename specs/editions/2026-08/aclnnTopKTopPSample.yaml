format: 1
api: aclnnTopKTopPSample
source: ops-nn/index/top_k_top_p_sample/docs/aclnnTopKTopPSample.md
support:
  atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: no
  atlas-a2, atlas-a3: yes
deterministic: yes
statuses: [161001, 161002]
limits: [logits, topK, topP, q, topKGuess, logitsSelectIdx, logitsTopKPSelect, constraints]
parameters:
- name: logits
  ctype: aclTensor*
  role: input
  dtypes: float16, bfloat16
  ranks: [2]
  formats: ND
  noncontiguous: yes
- name: topK
  ctype: aclTensor*
  role: input
  dtypes: int32
  ranks: [1]
  formats: ND
  noncontiguous: yes
- name: topP
  ctype: aclTensor*
  role: input
  same_as: logits
  dtypes: float16, bfloat16
  ranks: [1]
  formats: ND
  noncontiguous: yes
- name: q
  ctype: aclTensor*
  role: input
  dtypes: float32
  ranks: [2]
  formats: ND
  noncontiguous: yes
- name: eps
  ctype: double
  role: input
- name: isNeedLogits
  ctype: bool
  role: input
- name: topKGuess
  ctype: int64_t
  role: input
- name: logitsSelectIdx
  ctype: aclTensor*
  role: output
  dtypes: int64
  ranks: [1]
  formats: ND
  noncontiguous: yes
- name: logitsTopKPSelect
  ctype: aclTensor*
  role: output
  dtypes: float32
  ranks: [1]
  formats: ND
  noncontiguous: yes
