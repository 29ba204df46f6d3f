"""Golden bundles: inputs and right answers as files, for any harness."""
