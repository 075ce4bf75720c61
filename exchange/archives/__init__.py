"""A league as one file, which any server can make a new league of."""
