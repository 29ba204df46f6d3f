format: 1
product: atlas-inference
target: sim
known: []
