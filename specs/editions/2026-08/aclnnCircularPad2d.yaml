format: 1
api: aclnnCircularPad2d
source: ops-math/conversion/circular_pad/docs/aclnnCircularPad2d.md
support:
  atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: no
  atlas-a2, atlas-a3: yes
deterministic: yes
statuses: [161001, 161002]
limits: [padding, constraints]
parameters:
- name: self
  ctype: aclTensor*
  role: input
  dtypes: float16, bfloat16, float32, int8, int32
  ranks: 3-4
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
  ranks: 3-4
  formats: ND
  noncontiguous: yes
