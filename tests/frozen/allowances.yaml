format: 1
sqrt: 4
sum: 1
