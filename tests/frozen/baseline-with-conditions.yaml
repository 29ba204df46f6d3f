format: 1
product: atlas-a2
target: sim
known:
  - case: [aclnnRsqrt/*, aclnnInplaceRsqrt/*]
    when: dtype = float64 or complex128 and size > 0
    outcome: fail
    kind: [value, not finite]
    reason: A planted fault reads doubles through float.
