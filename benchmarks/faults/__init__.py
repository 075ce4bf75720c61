"""The scenarios of `make stress`. Each takes a `Site`, asserts, and says what it did."""
