format: 1
api: aclnnHansEncode
source: ops-math/math/hans_encode/docs/aclnnHansEncode.md
support:
  atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: no
  atlas-a2, atlas-a3: yes
deterministic: yes
statuses: [161001, 161002]
limits: [inputTensor, pdfRef, mantissaOut, fixedOut, varOut, constraints]
parameters:
- name: inputTensor
  ctype: aclTensor*
  role: input
  dtypes: float16, bfloat16, float32
  formats: ND
  noncontiguous: yes
- name: pdfRef
  ctype: aclTensor*
  role: inout
  dtypes: int32
  formats: ND
  noncontiguous: yes
- name: statistic
  ctype: bool
  role: input
- name: reshuff
  ctype: bool
  role: input
- name: mantissaOut
  ctype: aclTensor*
  role: output
  dtypes: float16, bfloat16, float32
  formats: ND
  noncontiguous: yes
- name: fixedOut
  ctype: aclTensor*
  role: output
  dtypes: float16, bfloat16, float32
  formats: ND
  noncontiguous: yes
- name: varOut
  ctype: aclTensor*
  role: output
  dtypes: float16, bfloat16, float32
  formats: ND
  noncontiguous: yes
