format: 1
api: aclnnReal
source: ops-math/math/real/docs/aclnnReal.md
support:
  atlas-training, atlas-a2, atlas-a3: yes
  atlas-inference, atlas-200i-500-a2, ascend-950: no
deterministic: yes
statuses: [161001, 161002]
limits: [self]
parameters:
- name: self
  ctype: aclTensor*
  role: input
  dtypes: float32, float16, complex64, complex32, complex128
  formats: ND
  noncontiguous: yes
- name: out
  ctype: aclTensor*
  role: output
  dtypes: float32, float16, float64
  formats: ND
  noncontiguous: yes
combinations:
  atlas-training, atlas-a2, atlas-a3:
  - {self: float32, out: float32}
  - {self: float16, out: float16}
  - {self: complex64, out: float32}
  - {self: complex32, out: float16}
  - {self: complex128, out: float64}
