"""Cases: generated from the specs, or read from files."""
