format: 1
product: atlas-a3
target: sim
known: []
