format: 1
api: aclnnHardtanhBackward
source: ops-nn/activation/hardtanh_grad/docs/aclnnHardtanhBackward.md
support: yes
deterministic: yes
statuses: [161001, 161002]
limits: [gradOutput, self, min, max, out]
parameters:
- name: gradOutput
  ctype: aclTensor*
  role: input
  dtypes:
    atlas-training, atlas-inference: float16, float32
    atlas-200i-500-a2, atlas-a2, atlas-a3, ascend-950: bfloat16, float16, float32
  ranks: 0-8
  formats: ND
  noncontiguous: yes
- name: self
  ctype: aclTensor*
  role: input
  dtypes:
    atlas-training, atlas-inference: float16, float32
    atlas-200i-500-a2, atlas-a2, atlas-a3, ascend-950: bfloat16, float16, float32
  ranks: 0-8
  formats: ND
  noncontiguous: yes
- name: min
  ctype: aclScalar*
  role: input
  dtypes:
    atlas-training, atlas-inference: float16, float32
    atlas-200i-500-a2, atlas-a2, atlas-a3, ascend-950: bfloat16, float16, float32
- name: max
  ctype: aclScalar*
  role: input
  dtypes:
    atlas-training, atlas-inference: float16, float32
    atlas-200i-500-a2, atlas-a2, atlas-a3, ascend-950: bfloat16, float16, float32
- name: out
  ctype: aclTensor*
  role: output
  dtypes:
    atlas-training, atlas-inference: float16, float32
    atlas-200i-500-a2, atlas-a2, atlas-a3, ascend-950: bfloat16, float16, float32
  ranks: 0-8
  formats: ND
  noncontiguous: yes
