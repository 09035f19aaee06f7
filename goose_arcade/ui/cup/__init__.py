"""The cup: its table, its trophy, and the times of day of its races."""
