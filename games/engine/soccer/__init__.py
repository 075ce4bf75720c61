"""Card Football, by Box Score Dice Sports. `docs/soccer.md` has the rules as we play them."""
