"""The operators. Every module below this package is imported, so a new operator needs only its own file."""
