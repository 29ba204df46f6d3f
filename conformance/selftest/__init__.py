"""Measuring the tester against planted faults and correct variants."""
