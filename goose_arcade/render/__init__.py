"""From a screen's picture, text and panel calls to pixels."""
