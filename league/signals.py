"""What the apps above `league` do in its writes, since `league` cannot import them.

Each is sent inside the write's transaction, with the `write`, and never for a preview.
"""

from django.dispatch import Signal

# With the `team`. `players` gives it a squad.
team_created = Signal()
# With the `league` and its `old_zone`. `games` keeps the dates of its games and results.
time_zone_changed = Signal()
# With the `players`, by team the `shirts`, and `since` when. `games` credits the goals again.
shirts_changed = Signal()
# With the `changes`, once their rows are stored. `games` adds to the games' histories.
season_saved = Signal()
# After the last service. `games` has the engine keep pace and settles claims and matches, and
# `players` keeps past teams.
write_ending = Signal()
