"""The drawings, and the renderer that turns them into `resources/images`."""
