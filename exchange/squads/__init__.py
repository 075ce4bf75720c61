"""Importing a file of players into a league's squads."""
