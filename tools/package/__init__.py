"""The downloads: frozen with PyInstaller, packed, then unpacked elsewhere and played."""
