format: 1
api: aclnnScaledSquare
source: examples/custom_operator
support:
  atlas-a2: yes
  default: no
deterministic: yes
statuses: [161001, 161002]
parameters:
  - {name: x, ctype: aclTensor*, role: input, dtypes: [float32], ranks: 0-8, formats: [ND], noncontiguous: yes}
  - {name: scale, ctype: double, role: input}
  - {name: out, ctype: aclTensor*, role: output, dtypes: [float32], ranks: 0-8, formats: [ND], noncontiguous: yes}
