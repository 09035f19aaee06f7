"""What makes way when the atlas is full."""

from goose_arcade.engine.rules import FACES
from goose_arcade.render.canvas import Canvas
from goose_arcade.render.supplies import Supplies
from goose_arcade.render.theme import STAGE


def test_a_reels_faces_do_not_push_one_another_out_of_an_atlas_full_of_what_is_reserved(start):
    window = start().window
    supplies = Supplies(window.ctx, window.renderer.fit)

    def showing(name, width):
        canvas = Canvas(window.renderer.fit)
        canvas.picture(name, STAGE.centre, width)
        return canvas

    reserved = [showing(f"dice/{face}", width) for width in range(520, 560, 4) for face in FACES]
    supplies.reserve(reserved)
    for canvas in reserved:
        supplies.fetch(canvas, None)
    assert any(map(supplies.lacks_pictures, reserved)), "the atlas is not full"
    reel = [showing(f"dice/{face}", 500) for face in FACES]
    for canvas in reel * 3:
        supplies.fetch(canvas, None)
    assert not any(map(supplies.lacks_pictures, reel))
