- apis: aclnnHardtanh, aclnnInplaceHardtanh
  parameters: clipValueMin, clipValueMax
  refuses: bool
  evidence: ops-math c41933244, aclnn_hardtanh.cpp:49
