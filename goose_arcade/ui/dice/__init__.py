"""The three ways to throw."""
