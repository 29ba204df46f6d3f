"""Whether outputs are ones that a correct device may give."""
