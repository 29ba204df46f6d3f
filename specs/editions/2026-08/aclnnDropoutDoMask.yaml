format: 1
api: aclnnDropoutDoMask
source: ops-math/random/drop_out_do_mask/docs/aclnnDropoutDoMask.md
support:
  atlas-training, atlas-inference, atlas-a2, atlas-a3, ascend-950: yes
  atlas-200i-500-a2: no
deterministic: yes
statuses: [161001, 161002]
limits: [mask, prob, out]
parameters:
- name: self
  ctype: aclTensor*
  role: input
  dtypes:
    atlas-training: float32, float16
    atlas-inference, atlas-a2, atlas-a3, ascend-950: float32, float16, bfloat16
  ranks: 0-8
  formats: ND
  noncontiguous: yes
- name: mask
  ctype: aclTensor*
  role: input
  dtypes: uint8
  ranks: 0-8
  formats: ND
  noncontiguous: yes
- name: prob
  ctype: double
  role: input
- name: out
  ctype: aclTensor*
  role: output
  dtypes:
    atlas-training: float32, float16
    atlas-inference, atlas-a2, atlas-a3, ascend-950: float32, float16, bfloat16
  ranks: 0-8
  formats: ND
  noncontiguous: yes
