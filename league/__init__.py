"""Leagues, members, teams, seasons, fixtures, tables and playoffs."""
