"""Drawings composed by code. Each module has `drawings()`, which maps picture names to SVG."""
