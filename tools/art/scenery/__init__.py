"""What the landscape painters share: shapes, plants, land and the painted finish."""
