"""Step 4: the games applied to a season."""
