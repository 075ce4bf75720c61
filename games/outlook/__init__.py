"""How a season may end: plain values in, chances and proofs out. Nothing here imports Django."""
