format: 1
product: atlas-training
target: sim
known: []
