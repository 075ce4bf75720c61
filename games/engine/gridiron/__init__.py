"""Score Card Football. `docs/gridiron.md` has the rules as we play them."""
