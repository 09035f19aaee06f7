"""Decks that people bring: from a file to rows, from rows to cards, and the folder that keeps them."""
