"""CANN's dtypes: their table, promotion, rounding and packing."""
