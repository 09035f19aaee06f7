"""The band. Each instrument turns a pitch and a length into a mono signal."""
