format: 1
api: aclnnCircularPad3d
source: ops-math/conversion/circular_pad/docs/aclnnCircularPad3d.md
support:
  atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: no
  atlas-a2, atlas-a3: yes
deterministic: yes
statuses: [161001, 161002]
limits: [padding]
parameters:
- name: self
  ctype: aclTensor*
  role: input
  dtypes: float16, bfloat16, float32, int8, int32
  ranks: 4-5
  formats: ND
  noncontiguous: yes
- name: padding
  ctype: aclIntArray*
  role: input
  dtypes: int64
- name: out
  ctype: aclTensor*
  role: output
  dtypes: float16, bfloat16, float32, int8, int32
  ranks: 4-5
  formats: ND
  noncontiguous: yes
