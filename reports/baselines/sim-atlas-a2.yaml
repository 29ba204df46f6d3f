format: 1
product: atlas-a2
target: sim
known: []
