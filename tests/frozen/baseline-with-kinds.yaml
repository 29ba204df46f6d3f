format: 1
product: atlas-a2
known:
  - case: aclnnRsqrt/*
    outcome: fail
    kind: refused
    reason: A planted fault refuses the call.
