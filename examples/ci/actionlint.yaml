self-hosted-runner:
  labels: [atlas-a2, atlas-inference]
