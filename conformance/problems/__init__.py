"""From failures to problems: which belong together, and what triggers them."""
