"""What one cell may hold, as people write it: a name, a score, a date or a heading."""
