"""The one window: its frames, its size and monitor, and which view is up."""
