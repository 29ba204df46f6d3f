format: 1
api: aclnnDropout
source: ops-math/random/dsa_gen_bit_mask/docs/aclnnDropout.md
support:
  atlas-training, atlas-a2, atlas-a3: yes
  atlas-inference, atlas-200i-500-a2, ascend-950: no
deterministic: yes
statuses: [161001, 161002]
limits: [input, out, maskOut]
parameters:
- name: input
  ctype: aclTensor*
  role: input
  dtypes:
    atlas-training: float16, float32
    atlas-a2, atlas-a3: bfloat16, float16, float32
  ranks: 1-8
  formats: ND
  noncontiguous: yes
- name: p
  ctype: double
  role: input
- name: train
  ctype: bool
  role: input
- name: seed
  ctype: int64_t
  role: input
- name: offset
  ctype: int64_t
  role: input
- name: out
  ctype: aclTensor*
  role: output
  dtypes:
    atlas-training: float16, float32
    atlas-a2, atlas-a3: bfloat16, float16, float32
  ranks: 1-8
  formats: ND
  noncontiguous: yes
- name: maskOut
  ctype: aclTensor*
  role: output
  dtypes: uint8
  ranks: [1]
  formats: ND
  noncontiguous: yes
