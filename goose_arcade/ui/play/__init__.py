"""What runs the play screen: the order of its show, its camera, and the standings."""
