"""Every write to a league. Each runs inside `league.versions.changing`."""
