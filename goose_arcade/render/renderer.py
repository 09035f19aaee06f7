"""Keeps the last frame, and redraws only the parts of it that changed.

Without a graphics card, covering the window with one sprite takes most of a frame's time. Here a hopping
goose costs a goose-sized patch, and a frame in which nothing moved costs nothing.
"""

from dataclasses import dataclass, field

import arcade
from arcade.gl import Framebuffer
from arcade.texture_atlas import DefaultTextureAtlas
from PIL import Image
from pyglet.image.atlas import AllocatorException
from pyglet.math import Mat4

from goose_arcade.render import backdrop, frames
from goose_arcade.render.canvas import Canvas
from goose_arcade.render.damage import damage, touch, within
from goose_arcade.render.stamps import Area, Art, Fit, Stamp

ATLAS_SIDE = 3072  # at 1080p, where it holds a game of twelve and its menus
SMALLEST_ATLAS = 1024
MOST_TEXTURES = 6000  # an atlas holds 8192
_NO_HIT_BOX = ((0.0, 0.0), (1.0, 0.0), (0.0, 1.0))


@dataclass
class _Layer:
    """A kept picture, and what it was last made from."""

    frame: Framebuffer
    behind: Framebuffer | None = None
    stamps: list[Stamp] = field(default_factory=list)


class Renderer:
    def __init__(self, ctx: arcade.ArcadeContext, fit: Fit) -> None:
        self.fit = fit
        self._ctx = ctx
        self._scenery, self._front = (_Layer(frames.blank(ctx, fit.width, fit.height)) for _ in range(2))
        self._backdrops: dict[str, Framebuffer] = {}
        self._start_afresh()

    @property
    def textures(self) -> int:
        return len(self._textures)

    def render(self, canvas: Canvas) -> bool:
        """Bring the kept frame up to date, and say whether it changed."""
        behind, changed = self.backdrop(canvas.backdrop), list[Area]()
        if canvas.scenery:
            changed = self._update(self._scenery, behind, canvas.stamps[: canvas.scenery], [])
            behind = self._scenery.frame
        return bool(self._update(self._front, behind, canvas.stamps[canvas.scenery :], changed))

    def show(self, size: tuple[int, int]) -> None:
        frames.show(self._front.frame, size)

    def snapshot(self) -> Image.Image:
        return frames.photograph(self._front.frame)

    def backdrop(self, name: str) -> Framebuffer:
        if name not in self._backdrops:
            self._backdrops[name] = backdrop.painted(self._ctx, name, self.fit)
        return self._backdrops[name]

    def _update(
        self, layer: _Layer, behind: Framebuffer, stamps: list[Stamp], changed_behind: list[Area]
    ) -> list[Area]:
        whole = 0, 0, self.fit.width, self.fit.height
        areas = damage(layer.stamps, stamps) if behind is layer.behind else [whole]
        areas = [whole] if whole in (*areas, *changed_behind) else areas + changed_behind
        areas = [area for area in areas if touch(area, whole)]
        layer.behind, layer.stamps = behind, stamps
        if areas:
            self._make_sprites(within(areas, stamps))
            self._draw(layer.frame, behind, areas)
        return areas

    def _make_sprites(self, stamps: list[Stamp]) -> None:
        """A full atlas is dropped. What is still wanted comes back as it is drawn, so memory stays flat."""
        if len(self._textures) > MOST_TEXTURES:
            self._drop_atlas()
        try:
            self._place(stamps)
        except AllocatorException:
            self._drop_atlas()
            self._place(stamps)

    def _drop_atlas(self) -> None:
        # It is caught in cycles, so several could pile up before Python's collector came round.
        self._atlas.fbo.delete()  # type: ignore[no-untyped-call]
        self._atlas.texture.delete()  # type: ignore[no-untyped-call]
        self._start_afresh()

    def _start_afresh(self) -> None:
        side = min(self._ctx.info.MAX_TEXTURE_SIZE, max(SMALLEST_ATLAS, int(ATLAS_SIDE * self.fit.scale)))
        self._atlas = DefaultTextureAtlas((side, side), border=1, auto_resize=False, ctx=self._ctx)
        self._sprites: arcade.SpriteList[arcade.Sprite] = arcade.SpriteList(atlas=self._atlas, capacity=1024)
        self._spare: list[arcade.Sprite] = []
        self._placed: list[Stamp] = []
        self._textures: dict[Art, arcade.Texture] = {}

    def _place(self, stamps: list[Stamp]) -> None:
        while len(self._sprites) > len(stamps):
            self._spare.append(self._sprites.pop())
        for index, stamp in enumerate(stamps):
            if index < len(self._placed) and self._placed[index] == stamp:
                continue
            texture = self._textures.get(stamp.art) or self._paint(stamp.art)
            if index == len(self._sprites):
                self._sprites.append(self._spare.pop() if self._spare else arcade.Sprite(texture))
            sprite = self._sprites[index]
            sprite.texture = texture
            sprite.position = stamp.x, self.fit.height - stamp.y
            sprite.size = stamp.width, stamp.height
            sprite.angle = stamp.angle
            sprite.color = *stamp.tint, stamp.alpha
        self._placed = stamps

    def _paint(self, art: Art) -> arcade.Texture:
        paint, ingredients = art
        image = paint(*ingredients)
        # Naming it spares Arcade a hash of the pixels, and the hit box a scan of them.
        texture = arcade.Texture(image, hash=f"art-{len(self._textures)}", hit_box_points=_NO_HIT_BOX)
        self._textures[art] = texture
        return texture

    def _draw(self, frame: Framebuffer, behind: Framebuffer, areas: list[Area]) -> None:
        ctx, (width, height) = self._ctx, self.fit[:2]
        ctx.projection_matrix = Mat4.orthogonal_projection(0, width, height, 0, -1, 1)
        for left, top, right, bottom in areas:
            frame.scissor = left, top, right - left, bottom - top
            frames.copy(behind, frame, (left, top, right, bottom))
            # The frame's own alpha stays at one, or a desktop could shine through the window.
            self._sprites.draw(blend_function=(ctx.SRC_ALPHA, ctx.ONE_MINUS_SRC_ALPHA, ctx.ZERO, ctx.ONE))
        frame.scissor = None
