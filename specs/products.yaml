# soc: exact names, as aclrtGetSocName returns them after "Ascend"; * stands for any ending.
# models: cards and servers. Most are from the hardware tables of CANN's installation guide and of Ascend/pytorch.
#   A server that takes several kinds of card, such as the Atlas 800 model 3000, names no product.
# saturates: overflow gives the largest finite value and NaN gives 0, unless the device reports otherwise.
# padding: bytes that a buffer owns beyond its size rounded up to 32.
atlas-training:
  title: Atlas training series
  aliases: [training, "910", Atlas 训练系列产品]
  soc: [910A, 910B, 910ProA, 910ProB, 910PremiumA]
  models: [Atlas 300T, Atlas 300T 9000, Atlas 300T Pro, Atlas 300T Pro 9000, Atlas 800 9000, Atlas 800 9010,
    Atlas 900 PoD, Atlas 900 PoD 9000, Atlas 900T PoD Lite]
  saturates: true
  padding: 32
atlas-inference:
  title: Atlas inference series
  aliases: [inference, 310P, Atlas 推理系列产品]
  soc: [310P1, 310P2, 310P3, 310P4, 310P5, 310P7]
  models: [Atlas 300I Pro, Atlas 300I Duo, Atlas 300V, Atlas 300V Pro, Atlas 200I SoC A1]
  saturates: true
  padding: 32
atlas-200i-500-a2:
  title: Atlas 200I/500 A2
  aliases: [200I, 310B, Atlas 200I/500 A2 推理产品]
  soc: [310B1, 310B2, 310B3, 310B4]
  models: [Atlas 200I A2, Atlas 200I DK A2, Atlas 500 A2]
  saturates: true
  padding: 32
atlas-a2:
  title: Atlas A2
  aliases: [Atlas A2 训练系列产品, Atlas A2 推理系列产品, Atlas 800I A2 推理产品, A200I A2 Box 异构组件,
    Atlas A2 系列产品]
  soc: [910B1, 910B2, 910B2C, 910B3, 910B4, 910B4-1]
  models: [Atlas 800T A2, Atlas 800I A2, Atlas 900 A2 PoD, Atlas 200T A2 Box16, Atlas 300T A2, Atlas 300I A2,
    A200I A2 Box]
  saturates: false
  padding: 32
atlas-a3:
  title: Atlas A3
  aliases: [910C, 910_93, Atlas A3 训练系列产品, Atlas A3 推理系列产品, Atlas A3 系列产品]
  soc: [910_9361, 910_9362, 910_9363, 910_9372, 910_9381, 910_9382, 910_9391, 910_9392]
  models: [Atlas 800T A3, Atlas 800I A3, Atlas 900 A3 SuperPoD]
  saturates: false
  padding: 32
ascend-950:
  title: Ascend 950
  aliases: [950PR, 950DT, Ascend 950 系列产品, Ascend 950PR&950DT 系列产品]
  soc: [950PR_*, 950DT_*]
  models: [Atlas 350]
  saturates: false
  padding: 0
