"""The light behind a scene: golden for good luck, and dusky for bad."""

from math import cos, sin, tau

SIZE, RAYS = 256, 16
COLOURS = {"good": "#f2c14e", "bad": "#3b2a5c"}


def drawings() -> dict[str, str]:
    return {f"props/burst-{luck}": _burst(colour) for luck, colour in COLOURS.items()}


def _burst(colour: str) -> str:
    middle = SIZE / 2

    def rim(turn: float) -> str:
        return f"{middle + middle * cos(tau * turn):.1f} {middle + middle * sin(tau * turn):.1f}"

    def fade(name: str, paint: str, strength: float) -> str:
        stops = "".join(
            f'<stop offset="{at}" stop-color="{paint}" stop-opacity="{strength * share:.2f}"/>'
            for at, share in ((0, 1), (0.55, 0.85), (1, 0))
        )
        place = f'gradientUnits="userSpaceOnUse" cx="{middle}" cy="{middle}" r="{middle}"'
        return f'<radialGradient id="{name}" {place}>{stops}</radialGradient>'

    rays = "".join(f"M{middle} {middle}L{rim(ray / RAYS)}L{rim((ray + 0.4) / RAYS)}Z" for ray in range(RAYS))
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{SIZE}" height="{SIZE}">'
        f"{fade('glow', colour, 0.95)}{fade('rays', '#fffbe8', 0.6)}"
        f'<circle cx="{middle}" cy="{middle}" r="{middle}" fill="url(#glow)"/>'
        f'<path d="{rays}" fill="url(#rays)"/></svg>'
    )
