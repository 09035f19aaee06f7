"""What the painters of geese, dice, props and icons share."""
