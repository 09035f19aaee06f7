"""The effects, by the names that the game plays them by."""

from tools.score.effects import honks, menus, moves, outings, show, squares, throws

EFFECTS = (
    honks.EFFECTS
    | menus.EFFECTS
    | moves.EFFECTS
    | outings.EFFECTS
    | show.EFFECTS
    | squares.EFFECTS
    | throws.EFFECTS
)
