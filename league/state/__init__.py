"""A season as one frozen value, and every rule that changes it. Nothing here imports Django."""
