format: 1
product: ascend-950
target: sim
known: []
