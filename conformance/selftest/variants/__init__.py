"""Other ways to be right, in a file for each family of operators."""
