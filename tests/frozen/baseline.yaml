format: 1
product: atlas-a2
target: sim
known:
  - case: aclnnRsqrt/dtype/int16,*
    outcome: fail
    reason: A planted fault refuses int16.
