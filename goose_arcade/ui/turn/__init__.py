"""One player's turn on the play screen: the call, the panel, the dice and the caption."""
