"""Keyboard, mouse and pads, all turned into one queue of presses."""
