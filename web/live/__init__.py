"""Pages that follow their season as it is played."""
