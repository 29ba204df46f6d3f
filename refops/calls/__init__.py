"""A call: its argument values, how each C type is read and written, and whether it is valid."""
