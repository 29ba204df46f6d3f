"""Recording the calls of a PyTorch model as cases (docs/your-tensors.md). Importing this package imports PyTorch."""
