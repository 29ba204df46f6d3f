"""From a failure to a bug report."""
