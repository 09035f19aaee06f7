"""One file for each screen. A view asks the race what is true, and tells it what a player did."""
