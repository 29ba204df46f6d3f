"""Reports, which are functions of results files alone."""
