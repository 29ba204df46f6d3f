"""Running cases on a target, and the files that a run reads and writes."""
