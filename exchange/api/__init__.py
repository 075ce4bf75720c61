"""The routes that take or give a file."""
