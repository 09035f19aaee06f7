"""A round in which all throw together: a card for each player, and who has which button."""
