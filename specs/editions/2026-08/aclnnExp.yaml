format: 1
api: aclnnExp
source: ops-math/math/exp/docs/aclnnExp&aclnnInplaceExp.md
support:
  atlas-training, atlas-inference, atlas-200i-500-a2: no
  atlas-a2, atlas-a3, ascend-950: yes
deterministic: yes
statuses: [161001, 161002]
limits: [out]
parameters:
- name: self
  ctype: aclTensor*
  role: input
  dtypes: float32, float16, float64, complex64, complex128, bool, int64, bfloat16
  ranks: 0-8
  formats: ND
  noncontiguous: yes
- name: out
  ctype: aclTensor*
  role: output
  dtypes: float32, float16, float64, complex64, complex128, bfloat16
  ranks: 0-8
  formats: ND
  noncontiguous: yes
unspecified:
  disputed-cast: Float to integer, and complex to float, are refused.
