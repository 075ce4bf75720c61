"""Step 3: the mapping applied to each row, with a reason for each row that is no game."""
