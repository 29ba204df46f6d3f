format: 1
product: atlas-a2
target: torch
known: []
