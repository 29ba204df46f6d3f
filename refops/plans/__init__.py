"""How a call is computed, and which outputs are accepted."""
