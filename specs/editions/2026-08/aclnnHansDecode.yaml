format: 1
api: aclnnHansDecode
source: ops-math/math/hans_decode/docs/aclnnHansDecode.md
support:
  atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: no
  atlas-a2, atlas-a3: yes
deterministic: yes
statuses: [161001, 161002]
limits: [fixed, var, pdf, constraints]
parameters:
- name: mantissa
  ctype: aclTensor*
  role: input
  dtypes: int32
  formats: ND
  noncontiguous: yes
- name: fixed
  ctype: aclTensor*
  role: input
  dtypes: float16, bfloat16, float32
  formats: ND
  noncontiguous: yes
- name: var
  ctype: aclTensor*
  role: input
  dtypes: float16, bfloat16, float32
  formats: ND
  noncontiguous: yes
- name: pdf
  ctype: aclTensor*
  role: input
  dtypes: unknown
- name: reshuff
  ctype: bool
  role: input
- name: out
  ctype: aclTensor*
  role: output
  dtypes: unknown
  formats: ND
  noncontiguous: yes
