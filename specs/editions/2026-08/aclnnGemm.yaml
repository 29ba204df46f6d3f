format: 1
api: aclnnGemm
source: ops-nn/matmul/gemm/docs/aclnnGemm.md
support:
  atlas-training, atlas-inference, atlas-a2, atlas-a3, ascend-950: yes
  atlas-200i-500-a2: no
deterministic: yes
statuses: [161001, 161002]
limits: [A, B, C, transA, transB, out, cubeMathType, constraints]
parameters:
- name: A
  ctype: aclTensor*
  role: input
  dtypes:
    atlas-training, atlas-inference: float16, float32
    atlas-a2, atlas-a3, ascend-950: bfloat16, float16, float32
  ranks: [2]
  formats: ND
  noncontiguous: yes
- name: B
  ctype: aclTensor*
  role: input
  dtypes:
    atlas-training, atlas-inference: float16, float32
    atlas-a2, atlas-a3, ascend-950: bfloat16, float16, float32
  ranks: [2]
  formats: ND
  noncontiguous: yes
- name: C
  ctype: aclTensor*
  role: input
  dtypes:
    atlas-training, atlas-inference: float16, float32
    atlas-a2, atlas-a3, ascend-950: bfloat16, float16, float32
  ranks: [2]
  formats: ND
  noncontiguous: yes
- name: alpha
  ctype: float
  role: input
- name: beta
  ctype: float
  role: input
- name: transA
  ctype: int64_t
  role: input
- name: transB
  ctype: int64_t
  role: input
- name: out
  ctype: aclTensor*
  role: output
  dtypes:
    atlas-training, atlas-inference: float16, float32
    atlas-a2, atlas-a3, ascend-950: bfloat16, float16, float32
  ranks: [2]
  formats: ND
- name: cubeMathType
  ctype: int8_t
  role: input
  values: [0, 1, 2, 3, 4]
