format: 1
api: aclnnTriangularSolve
source: ops-math/math/triangular_solve/docs/aclnnTriangularSolve.md
support:
  atlas-training, atlas-a2, atlas-a3, ascend-950: yes
  atlas-inference, atlas-200i-500-a2: no
deterministic: yes
statuses: [161001, 161002]
limits: [self, A, unitriangular, xOut, mOut]
parameters:
- name: self
  ctype: aclTensor*
  role: input
  same_as: A
  dtypes: float32, float64, complex64, complex128
  ranks: 2-8
  formats: ND
  noncontiguous: yes
- name: A
  ctype: aclTensor*
  role: input
  same_as: self
  dtypes: float32, float64, complex64, complex128
  ranks: 2-8
  formats: ND
  noncontiguous: yes
- name: upper
  ctype: bool
  role: input
- name: transpose
  ctype: bool
  role: input
- name: unitriangular
  ctype: bool
  role: input
- name: xOut
  ctype: aclTensor*
  role: output
  same_as: self
  dtypes: float32, float64, complex64, complex128
  formats: ND
  noncontiguous: yes
- name: mOut
  ctype: aclTensor*
  role: output
  same_as: self
  dtypes: float32, float64, complex64, complex128
  formats: ND
  noncontiguous: yes
unspecified:
  null-mOut: The vendor's code solves the system and copies nothing.
