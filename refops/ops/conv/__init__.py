"""Convolution, its gradients, and the sliding windows that it shares with pooling."""
