format: 1
api: aclnnMoeGatingTopKSoftmax
source: ops-transformer/moe/moe_gating_top_k_softmax/docs/aclnnMoeGatingTopKSoftmax.md
url: https://gitcode.com/cann/ops-transformer/blob/11af889ace730081a67e034757e7df5c4639876e/moe/moe_gating_top_k_softmax/docs/aclnnMoeGatingTopKSoftmax.md
support:
  atlas-inference, atlas-a2, atlas-a3, ascend-950: yes
  atlas-training, atlas-200i-500-a2: no
deterministic: yes
statuses: [161001, 161002, 561002]
limits: [x, finishedOptional, k, yOut, expertIdxOut, rowIdxOut, constraints]
parameters:
- name: x
  ctype: aclTensor*
  role: input
  dtypes:
    atlas-inference: float16
    atlas-a2, atlas-a3, ascend-950: float16, bfloat16, float32
  ranks:
    atlas-inference: 2
    atlas-a2, atlas-a3, ascend-950: 2-3
  formats: ND
  noncontiguous: yes
- name: finishedOptional
  ctype: aclTensor*
  role: input
  optional: yes
  dtypes:
    atlas-inference: []
    atlas-a2, atlas-a3, ascend-950: bool
  ranks: 1-2
  formats: ND
  noncontiguous: yes
- name: k
  ctype: int64_t
  role: input
- name: yOut
  ctype: aclTensor*
  role: output
  same_as: x
  dtypes:
    atlas-inference: float16
    atlas-a2, atlas-a3, ascend-950: float16, bfloat16, float32
  ranks:
    atlas-inference: 2
    atlas-a2, atlas-a3, ascend-950: 2-3
  formats: ND
  noncontiguous: no
- name: expertIdxOut
  ctype: aclTensor*
  role: output
  dtypes: int32
  ranks:
    atlas-inference: 2
    atlas-a2, atlas-a3, ascend-950: 2-3
  formats: ND
  noncontiguous: no
- name: rowIdxOut
  ctype: aclTensor*
  role: output
  dtypes: int32
  ranks:
    atlas-inference: 2
    atlas-a2, atlas-a3, ascend-950: 2-3
  formats: ND
  noncontiguous: no
