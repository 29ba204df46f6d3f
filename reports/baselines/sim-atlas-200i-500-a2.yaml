format: 1
product: atlas-200i-500-a2
target: sim
known: []
