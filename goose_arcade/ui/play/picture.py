"""What the play screen shows: the board under its camera, and whatever lies over it at this moment."""

from goose_arcade.animation.spiral import Point
from goose_arcade.animation.symbols import square_picture
from goose_arcade.language import rulebook
from goose_arcade.render.canvas import Canvas
from goose_arcade.render.lens import WIDE, Lens
from goose_arcade.render.theme import STAGE
from goose_arcade.session import Session
from goose_arcade.ui.app import App
from goose_arcade.ui.board.commentary import commentary
from goose_arcade.ui.board.squares import draw_squares, square_at
from goose_arcade.ui.cup.daylight import draw_daylight
from goose_arcade.ui.dice.throwing import Throwing
from goose_arcade.ui.play.director import Director
from goose_arcade.ui.play.move_overlay import draw_move_overlay, is_close_up
from goose_arcade.ui.play.presenter import Presenter
from goose_arcade.ui.play.standings import Standings
from goose_arcade.ui.play_layout import CAPTION, INSET
from goose_arcade.ui.round.moving_cards import MovingCards
from goose_arcade.ui.seating import Layout
from goose_arcade.ui.turn.caption import draw_caption
from goose_arcade.ui.turn.little_show import draw_little_move

POINTING = 2.5  # seconds for which a square under the mouse is explained


class PlayPicture:
    caption_room = CAPTION

    def __init__(self, session: Session, presenter: Presenter, app: App) -> None:
        self.director = Director(session.race.rules, app.files.settings)
        self._session, self._presenter, self._board, self._app = session, presenter, presenter.board, app
        self._standings, self._cards = Standings(), MovingCards()
        self._pointed: int | None = None
        self._pointed_for = 0.0

    @property
    def lively(self) -> bool:
        throwing = self._presenter.throwing
        sliding = self.director.moving or self._standings.sliding
        return bool(throwing and throwing.lively) or self._board.lively or sliding

    @property
    def layout(self) -> Layout | None:
        """Of the cards, while they are up. They make way for whoever has the screen alone."""
        race, throwing = self._session.race, self._throwing_in_view
        is_up = race.together and not (self._board.move and not self._presenter.lingers)
        return self._app.seating.layout(race) if is_up and not (throwing and throwing.alone) else None

    def point(self, at: Point) -> None:
        self._pointed = square_at(self._session.race.rules, self.director.lens.on_board(at))
        self._pointed_for = 0

    def update(self, seconds: float) -> None:
        race, still = self._session.race, self._app.settings.reduced_motion
        self._pointed_for += seconds
        self._standings.update(seconds, race, self._board.moment(race.state), reduced_motion=still)
        if not self._presenter.forfeit:
            self._direct(seconds)

    def draw(self, canvas: Canvas) -> None:
        race, throwing = self._session.race, self._throwing_in_view
        world = canvas.world(self.director.lens, (inset, INSET) if (inset := self.director.inset) else None)
        draw_daylight(world, race)
        draw_squares(world, race.rules)
        if throwing:
            throwing.draw_on_board(world)
        self._board.draw(world, race, race.state, wide=self.director.lens.zoom <= WIDE.zoom)
        self._draw_standings(canvas, throwing)
        if inset:
            canvas.panel("frame", INSET.inset(-16))
        if card := self._presenter.forfeit:
            card.draw(canvas, self._app.cap_of(card.player), self._app.clock())
        else:
            self._draw_play(canvas, throwing)

    @property
    def _throwing_in_view(self) -> Throwing | None:
        presenter, move = self._presenter, self._board.move
        just_thrown = presenter.lingers or (move and move.beat.scene == "read")
        return (
            presenter.throwing
            if (just_thrown or not self._board.timeline) and not presenter.forfeit
            else None
        )

    def _direct(self, seconds: float) -> None:
        throwing, layout = self._throwing_in_view, self.layout
        if self._board.timeline and not self._presenter.lingers:
            self.director.watch_board(self._board, seconds, layout.lens if layout else WIDE)
        elif throwing and (turn := throwing.watched) and (feet := self._board.feet(turn.seat)):
            self.director.watch_turn(turn, feet, seconds)
        elif layout:
            self.director.cut_to(layout.lens)  # The reels need every frame.
        else:
            self.director.open_wide(seconds)

    def _draw_standings(self, canvas: Canvas, throwing: Throwing | None) -> None:
        race, layout = self._session.race, self.layout
        if layout and self._board.timeline and not throwing:
            self._cards.draw(canvas, layout, self._presenter.shown)
        elif not (
            layout or is_close_up(canvas, self._board.move) or (throwing and throwing.hides_the_standings)
        ):
            self._standings.draw(canvas, race, self._board.moment(race.state))

    def _draw_play(self, canvas: Canvas, throwing: Throwing | None) -> None:
        if (timeline := self._board.timeline) and not self._presenter.lingers:
            draw_move_overlay(canvas, self._session.race, timeline)
        elif throwing and (caption := throwing.caption()):
            self._draw_caption(canvas, caption)
        if throwing:
            throwing.draw(canvas)

    def _draw_caption(self, canvas: Canvas, caption: str) -> None:
        rules, square, picture = self._session.race.rules, self._pointed, "icons/dice"
        if square is not None and self._pointed_for < POINTING:
            caption = f"{rulebook.square_title(rules, square)}: {rulebook.square_rule(rules, square)}"
            picture = square_picture(rules, square) or "icons/info"
        draw_caption(canvas, caption, picture, self.caption_room)


class LittlePicture(PlayPicture):
    """The camera stands still, nobody leads, and the panel stays up while a goose hops."""

    # With no standings, the board and the caption move down, which leaves room for a hop along the top.
    caption_room, lens = CAPTION._replace(y=978), Lens(STAGE.centre.shifted(0, -90), 1)

    def _direct(self, seconds: float) -> None:
        self.director.cut_to(self.lens)

    def _draw_standings(self, canvas: Canvas, throwing: Throwing | None) -> None:
        pass

    def _draw_play(self, canvas: Canvas, throwing: Throwing | None) -> None:
        if move := self._board.move:
            draw_little_move(canvas, self._session.race, move)
            self._draw_caption(canvas, commentary(self._session.race, move))
        else:
            super()._draw_play(canvas, throwing)
