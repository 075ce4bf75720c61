"""Thin views: each finds what it is about, reads a form, and calls a service."""
