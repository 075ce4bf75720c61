"""Every write of a result. Each goes through one `Scorebook`."""
