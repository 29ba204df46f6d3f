# soc: exact names, as aclrtGetSocName returns them after "Ascend"; * stands for any ending.
# saturates: overflow gives the largest finite value and NaN gives 0, unless the device reports otherwise.
# padding: bytes that a buffer owns beyond its size rounded up to 32.
atlas-training:
  title: Atlas training series
  aliases: [training, "910", Atlas 训练系列产品]
  soc: [910A, 910B, 910ProA, 910ProB, 910PremiumA]
  saturates: true
  padding: 32
atlas-inference:
  title: Atlas inference series
  aliases: [inference, 310P, Atlas 推理系列产品]
  soc: [310P1, 310P2, 310P3, 310P4, 310P5, 310P7]
  saturates: true
  padding: 32
atlas-200i-500-a2:
  title: Atlas 200I/500 A2
  aliases: [200I, 310B, Atlas 200I/500 A2 推理产品]
  soc: [310B1, 310B2, 310B3, 310B4]
  saturates: true
  padding: 32
atlas-a2:
  title: Atlas A2
  aliases: [Atlas A2 训练系列产品, Atlas A2 推理系列产品, Atlas 800I A2 推理产品, A200I A2 Box 异构组件]
  soc: [910B1, 910B2, 910B2C, 910B3, 910B4, 910B4-1]
  saturates: false
  padding: 32
atlas-a3:
  title: Atlas A3
  aliases: [910C, 910_93, Atlas A3 训练系列产品, Atlas A3 推理系列产品]
  soc: [910_9361, 910_9362, 910_9363, 910_9372, 910_9381, 910_9382, 910_9391, 910_9392]
  saturates: false
  padding: 32
ascend-950:
  title: Ascend 950
  aliases: [950PR, 950DT]
  soc: [950PR_*, 950DT_*]
  saturates: false
  padding: 0
