format: 1
api: aclnnNanToNum
source: ops-math/math/nan_to_num/docs/aclnnNanToNum&aclnnInplaceNanToNum.md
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
  dtypes: float16, float32, int8, int16, int32, int64, uint8, bool, bfloat16
  ranks: 0-8
  formats: ND
  noncontiguous: yes
- name: nan
  ctype: float
  role: input
- name: posinf
  ctype: float
  role: input
- name: neginf
  ctype: float
  role: input
- name: out
  ctype: aclTensor*
  role: output
  dtypes: float16, float32, int8, int16, int32, int64, uint8, bool, bfloat16
  ranks: 0-8
  formats: ND
  noncontiguous: yes
