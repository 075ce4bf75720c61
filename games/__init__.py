"""Results: recording, history, simulation, scorers, team sheets and forecasts."""
