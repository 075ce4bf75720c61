"""The shape of what each page sends. The rules are the services'."""
