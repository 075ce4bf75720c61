"""The routes of this app, one module for each resource with its serializers."""
