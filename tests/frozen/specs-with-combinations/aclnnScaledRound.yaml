format: 1
api: aclnnScaledRound
source: a made-up page
url: https://example.com/aclnnScaledRound.md
support:
  atlas-a2, ascend-950: yes
  default: no
excepted_models:
  atlas-a2: Atlas 800I A2, A200I A2 Box
limits: [x, constraints]
parameters:
  - {name: x, ctype: aclTensor*, role: input, dtypes: [float16, bfloat16, float32], ranks: 0-8}
  - {name: mode, ctype: char*, role: input, values: [rint, floor]}
  - {name: digits, ctype: int64_t, role: input, values: [-1, 0, 2]}
  - {name: scale, ctype: double, role: input, values: [0.5, 2]}
  - {name: out, ctype: aclTensor*, role: output, dtypes: [float16, float32], ranks: 0-8}
combinations:
  atlas-a2:
    - {x: [float16, bfloat16], out: float16}
    - {x: float32}
