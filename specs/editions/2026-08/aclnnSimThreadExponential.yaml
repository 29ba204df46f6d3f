format: 1
api: aclnnSimThreadExponential
source: ops-math/random/sim_thread_exponential/docs/aclnnSimThreadExponential.md
support:
  atlas-training, atlas-inference, atlas-200i-500-a2: no
  atlas-a2, atlas-a3, ascend-950: yes
deterministic: yes
statuses: [161001, 161002]
limits: [lambda, constraints]
parameters:
- name: selfRef
  ctype: aclTensor*
  role: inout
  dtypes: float16, bfloat16, float32
  ranks: 0-8
  formats: ND
  noncontiguous: yes
- name: count
  ctype: int64_t
  role: input
- name: lambda
  ctype: double
  role: input
- name: seed
  ctype: int64_t
  role: input
- name: offset
  ctype: int64_t
  role: input
