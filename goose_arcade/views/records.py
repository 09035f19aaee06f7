"""The family's records, and who holds each."""

from goose_arcade.language import _
from goose_arcade.language.awards import record_reason, record_title
from goose_arcade.render.canvas import Canvas
from goose_arcade.render.theme import BODY, FADED_INK, LARGE, RED
from goose_arcade.ui.players.cards import goose_picture
from goose_arcade.ui.results.stickers import RECORD_PICTURES
from goose_arcade.ui.sheet import BODY_BOX, Sheet

ROWS = BODY_BOX.trimmed(bottom=-70).stack(len(RECORD_PICTURES), 150)


class Records(Sheet):
    icon = "icons/medal"

    def title(self) -> str:
        return _("Family records")

    def refresh(self) -> None:
        self._records = self.app.files.family.now.records

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        for (record, picture), row in zip(RECORD_PICTURES.items(), ROWS, strict=True):
            feat, words = self._records.get(record), row.trimmed(160, 14, 560, 14)
            canvas.panel("field", row)
            canvas.picture(picture, row.column(20, 120).centre, 112)
            canvas.text(record_title(record), words.band(0, 60), LARGE, RED, "left", heading=True)
            reason = record_reason(record, feat.amount) if feat else _("Nobody holds it yet.")
            canvas.text(reason, words.trimmed(top=60), BODY, FADED_INK, "left")
            if feat and (holder := self.app.files.family.now.person(feat.holder)):
                canvas.picture(goose_picture(holder, "cheer"), row.column(-550, 130).centre, 130)
                canvas.text(
                    holder.name, row.column(-410, 390).inset(0, 30), LARGE + 4, align="left", heading=True
                )
