"""Every workaround for pyglet, Arcade or a system, one file each, with its reason."""
