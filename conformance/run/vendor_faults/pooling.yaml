- cases: aclnnAvgPool2dBackward/*stride=null,*
  products: ascend-950
  outcome: crash
  reason: The argument checks crash on a null stride (recorded from those of ops-nn e5c3fa932).
