"""Step 2: which rows are the table, and what each column holds."""
