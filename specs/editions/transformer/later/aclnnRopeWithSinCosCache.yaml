format: 1
api: aclnnRopeWithSinCosCache
source: ops-transformer/posembedding/rope_with_sin_cos_cache/docs/aclnnRopeWithSinCosCache.md
url: https://gitcode.com/cann/ops-transformer/blob/11af889ace730081a67e034757e7df5c4639876e/posembedding/rope_with_sin_cos_cache/docs/aclnnRopeWithSinCosCache.md
support:
  atlas-a2, atlas-a3, ascend-950: yes
  atlas-training, atlas-inference, atlas-200i-500-a2: no
deterministic: yes
statuses: [161001, 161002]
limits: [positions, queryIn, keyIn, cosSinCache, queryOut, keyOut, constraints]
parameters:
- name: positions
  ctype: aclTensor*
  role: input
  dtypes: int64
  ranks: 1-2
  formats: ND
  noncontiguous: yes
- name: queryIn
  ctype: aclTensor*
  role: input
  dtypes: float16, bfloat16, float32
  ranks: 2
  formats: ND
  noncontiguous: yes
- name: keyIn
  ctype: aclTensor*
  role: input
  same_as: queryIn
  dtypes: float16, bfloat16, float32
  ranks: 2
  formats: ND
  noncontiguous: yes
- name: cosSinCache
  ctype: aclTensor*
  role: input
  same_as: queryIn
  dtypes: float16, bfloat16, float32
  ranks: 2
  formats: ND
  noncontiguous: yes
- name: mropeSection
  ctype: aclIntArray*
  role: input
  optional: yes
- name: headSize
  ctype: int64_t
  role: input
- name: isNeoxStyle
  ctype: bool
  role: input
- name: queryOut
  ctype: aclTensor*
  role: output
  same_as: queryIn
  dtypes: float16, bfloat16, float32
  ranks: 2
  formats: ND
  noncontiguous: no
- name: keyOut
  ctype: aclTensor*
  role: output
  same_as: keyIn
  dtypes: float16, bfloat16, float32
  ranks: 2
  formats: ND
  noncontiguous: no
