"""Step 1: bytes to rows of cells."""
