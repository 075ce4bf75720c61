"""Players and squads."""
