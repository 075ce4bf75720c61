"""`make bench` and `make stress`. Both run against the real server, on loopback only."""
