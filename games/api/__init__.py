"""The routes of this app, and the shapes of their bodies and answers."""
