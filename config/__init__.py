"""Settings, root URLs, the command, and the API's shared conventions."""
