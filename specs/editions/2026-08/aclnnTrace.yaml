format: 1
api: aclnnTrace
source: ops-math/math/trace/docs/aclnnTrace.md
support:
  atlas-training, atlas-inference, atlas-a2, atlas-a3, ascend-950: yes
  atlas-200i-500-a2: no
deterministic: yes
statuses: [161001, 161002]
parameters:
- name: self
  ctype: aclTensor*
  role: input
  dtypes: bfloat16, float16, float32, float64, complex64, complex128, int32, int64, int16, int8, uint8, bool
  ranks: [2]
  formats: ND
  noncontiguous: yes
- name: out
  ctype: aclTensor*
  role: output
  dtypes: bfloat16, float16, float32, float64, complex64, complex128, int64
  formats: ND
  noncontiguous: yes
