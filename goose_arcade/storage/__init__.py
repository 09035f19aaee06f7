"""Everything on disk: settings, saves, the family, rule files and the log."""
