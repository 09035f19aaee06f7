"""The television's side of playing with phones."""
