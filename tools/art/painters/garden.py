"""The cottage garden under the path of `garden.toml`, from the terrace to the goose house."""

from random import Random

from tools.art.painters.farm import winners_arch
from tools.art.scenery import garden_grounds as grounds
from tools.art.scenery import land, plants, track, wood
from tools.art.scenery.canvas import GOLD, RED, Scene, backdrop, fill, inked, stroke
from tools.art.scenery.garden_grounds import CORAL, LILAC, PINK, WHITE
from tools.art.scenery.shapes import Line, jitter, smooth, spaced, trace, xy

SCALE = 1.4
PATH_WIDTH = 140
# The terrace is drawn round square 0 and the pond round square 30, as offsets from them.
TERRACE = (-170 - 58j, -60 - 68j, 60 - 68j, 160 - 60j, 190 + 0j, 155 + 64j, 0 + 72j, -150 + 66j, -188 + 10j)
SHORE = (-150 - 50j, -100 - 98j, -10 - 114j, 80 - 100j, 134 - 54j, 146 + 16j, 116 + 82j, 36 + 112j,
         -66 + 112j, -152 + 90j, -182 + 40j)  # fmt: skip
POND_LIFE = (
    ("garden-goose-house", -216 + 2j, 1), ("duckling", -128 + 66j, 1.9), ("duckling", -88 + 92j, 1.7),
    ("lily", 58 + 92j, 1.6), ("pad", 16 + 96j, 1.2), ("pad", 102 + 66j, 1), ("lily", -120 - 40j, 1.3),
    ("reeds", -134 - 82j, 1.2), ("reeds", 122 - 68j, 1.2), ("reeds", 122 + 100j, 1.1),
    ("rocks", -180 + 104j, 1.5),
)  # fmt: skip
# Something to notice beside every few squares, and the room that the border leaves round it.
SIGHTS = (
    ("garden-ladybird", 490 + 284j, 0.95, 62), ("garden-can", 640 + 292j, 1.05, 62),
    ("garden-strawberries", 822 + 280j, 1, 66), ("garden-cat", 1084 + 306j, 1.2, 84),
    ("garden-sunflower", 1138 + 444j, 1.05, 44), ("garden-gnome", 1132 + 592j, 1.05, 58),
    ("garden-barrow", 1106 + 716j, 0.95, 70), ("garden-mole", 912 + 724j, 1, 58),
    ("garden-tortoise", 742 + 718j, -1.05, 62), ("garden-hive", 902 + 508j, 1.1, 52),
    ("garden-bath", 738 + 508j, 0.95, 56), ("hedgehog", 276 + 700j, 2.2, 44),
    ("garden-boots", 44 + 330j, 1, 44), ("rabbit", 42 + 620j, 2.2, 44), ("garden-ball", 84 + 842j, 1.2, 40),
    ("garden-sunflower", 1288 + 140j, 1.1, 0), ("garden-sunflower", 1326 + 190j, 0.9, 0),
    ("garden-sunflower", 22 + 130j, 1, 0), ("toadstools", 1300 + 850j, 2.2, 0),
    ("garden-bird", 668 + 56j, 1.1, 0), ("signpost", 376 + 88j, 2, 0),
)  # fmt: skip
FLOWERS = (
    ("garden-pot", 30 + 470j, 1, CORAL), ("garden-pot", 56 + 492j, 0.8, WHITE),
    ("garden-bloom", 716 + 298j, 0.8, PINK), ("garden-tulip", 746 + 290j, 1.1, LILAC),
)  # fmt: skip
BEES = ((846 + 462j, -1.05), (812 + 488j, -0.9), (1144 + 474j, -0.8))
# Low borders part the coils, so that the way is plain.
BORDERS = (
    (100 + 290j, 200 + 276j, 330 + 258j, 460 + 264j, 600 + 256j),
    (900 + 246j, 960 + 248j, 1020 + 256j),
    (1060 + 684j, 980 + 694j, 830 + 692j, 660 + 700j),
    (676 + 478j, 660 + 476j),
    (256 + 470j, 300 + 446j, 370 + 450j),
)  # fmt: skip
CLUMPS = (36 + 740j, 130 + 880j, 330 + 910j, 620 + 912j, 900 + 912j, 1210 + 906j, 520 + 56j, 800 + 58j,
          970 + 52j, 1130 + 56j, 250 + 72j, 120 + 74j, 252 + 644j)  # fmt: skip


def gravel(rng: Random, path: Line, terrace: Line) -> str:
    """The path and the terrace, edged with bricks."""
    line, floor = trace(path), trace(terrace) + "Z"
    layers = (("#5f9147", 26, 0.35), ("#7c5232", 12, 1), ("#d98a5c", 9, 1))
    parts = [
        stroke(line, colour, PATH_WIDTH + extra, opacity) + stroke(floor, colour, 20 + extra, opacity)
        for colour, extra, opacity in layers
    ]
    joints = stroke(line, "#7c5232", PATH_WIDTH + 10, 0.7, "1.6 20") + stroke(
        floor, "#7c5232", 30, 0.7, "1.6 20"
    )
    parts.append(f'<g stroke-linecap="butt">{joints}</g>')
    for colour, extra in (("#a97a48", -5), (track.SAND, -8)):
        parts.append(stroke(line, colour, PATH_WIDTH + extra) + stroke(floor, colour, 20 + extra))
    parts.append(fill(floor, track.SAND))
    spots = spaced(path, 9)
    for colour in ("#b58f55", "#f8e8bc"):
        grit = "".join(f"M{xy(at + jitter(rng, 45, 45))}h{rng.uniform(0.1, 2):.1f}" for at in spots)
        parts.append(stroke(grit, colour, 3, 0.7))
    return "".join(parts)


def paving(centre: complex) -> str:
    slabs = "".join(
        f"M{xy(centre + complex(column * 56 - 168 + row % 2 * 28, row * 30 - 56))}h50v24h-50Z"
        for row in range(4)
        for column in range(6 - row % 2)
    )
    return fill(slabs, "#f3dfb0", 0.8) + stroke(slabs, "#b58f55", 1.6, 0.7)


def borders(scene: Scene, rng: Random) -> None:
    kinds = (plants.BOX, plants.ROSE, plants.OAK, plants.MAY)
    for border in BORDERS:
        for index, point in enumerate(spaced(smooth(border), 24)):
            if any(abs(point - (at - 28j)) < room for _, at, _, room in SIGHTS):
                continue
            at = point + 14j + jitter(rng, 2, 2)
            scene.add(at, plants.bush(rng, at, rng.uniform(19, 23), kinds[index // 7 % len(kinds)]))
            if index % 2:
                scene.put("garden-bloom", at + 12j, 0.75, grounds.PETALS[index // 7 % len(grounds.PETALS)])


def deck(centre: complex, land_end: complex) -> str:
    """Planks from the last stone to the winners' round deck."""
    x, y = centre.real, centre.imag + 4
    planks = "".join(
        inked(f"M{left} {y - 34 + left % 3}h17v58h-17Z", ("#d9a566", "#e4b77a", "#cf9a5c")[left % 3])
        for left in range(int(x) + 76, int(land_end.real) - 56, 17)
    )
    return (
        f'{planks}<g transform="translate({x} {y})"><ellipse class="flat" rx="150" ry="100" '
        'fill="url(#glow)" opacity=".7"/><ellipse class="line" cy="12" rx="106" ry="61" stroke="#f2fdf8" '
        'stroke-width="2.4" stroke-dasharray="40 16"/><ellipse cy="10" rx="95" ry="54" fill="#96663e"/>'
        f'<ellipse rx="95" ry="54" fill="{GOLD}"/><ellipse rx="78" ry="41" fill="#fdeab4"/>'
        f'<ellipse class="line" rx="86.5" ry="47.5" stroke="{RED}" stroke-width="5.5" '
        'stroke-dasharray=".1 14.24"/></g>'
    )


def arrows(squares: Line) -> str:
    """Enlarged with the stones, and mirrored to lie on the outer side of a path that runs clockwise."""
    mirrored = [square.conjugate() / 1.22 for square in squares]
    return f'<g transform="scale(1.22 -1.22)">{track.arrows(mirrored)}</g>'


def ungrained(painting: str) -> str:
    """The paper's tint without its grain, which costs many bytes and shows only in close-ups."""
    return painting.replace('fill="url(#grain)"', 'fill="#fff5d6" fill-opacity=".055"')


def drawings() -> dict[str, str]:
    rng, scene = Random(30), Scene()
    squares = track.read_squares("garden")
    start, goal = squares[0], squares[-1]
    path = track.course(squares)
    terrace = smooth([start + offset for offset in TERRACE], closed=True, steps=5)
    shore = smooth([goal + offset for offset in SHORE], closed=True, steps=5)

    ground = grounds.lawn(rng) + gravel(rng, path, terrace) + land.pond(rng, shore)
    grounds.settle(scene, rng)
    borders(scene, rng)
    scene.add(goal, f'<g transform="translate({xy(goal)}) scale({SCALE})">{winners_arch(0j)}</g>')
    for part, offset, size in POND_LIFE:
        scene.put(part, goal + offset, size)
    for part, at, size, _ in SIGHTS:
        scene.put(part, at, size, "#4f8fd8")
    for part, at, size, colour in FLOWERS:
        scene.put(part, at, size, colour)
    for at, size in BEES:
        scene.put("garden-bee", at, size)
    for at in CLUMPS:
        grounds.drift(scene, rng, at, 3, 0.9)
    bare = [*path[::3], start - 110, goal - 80, goal + 60, goal - 60j, goal + 50j]
    flat = grounds.daisies(scene, rng, bare) + grounds.floor(rng) + paving(start) + deck(goal, squares[-2])
    things = flat + scene.draw() + arrows(squares) + wood.fringe()
    return {
        "backdrops/garden": ungrained(backdrop(ground, things)),
        "backdrops/garden-beyond": ungrained(wood.whole()),
    }
