- cases:
    - aclnnHardtanhBackward/change/*out.shape=*
    - aclnnHardtanhBackward/change/*,out=longer,*
    - aclnnHardtanhBackward/change/*,out=extra-axis,*
  kinds: accepted
  reason: The argument checks never look at the shape of out (recorded from those of ops-nn e5c3fa932).
- cases: aclnn*RoundDecimals/*/int64/*decimals=-*
  kinds: value
  reason: >-
    The int64 kernel divides by the power of ten in integers, so it truncates where it should round
    (read, not run: ops-math c41933244, round_aicpu.cpp:56).
