"""Ready-made forfeits. They are stored in English, and `names.rule_text` shows them in any language."""


def pgettext(context: str, message: str) -> str:
    """Only marks a text for the catalogues."""
    return message


FORFEITS = (
    pgettext("rules", "Sing a song"),
    pgettext("rules", "Honk like a goose"),
    pgettext("rules", "Flap your wings"),
    pgettext("rules", "Pull your funniest face"),
    pgettext("rules", "Tell a joke"),
    pgettext("rules", "Do a little dance"),
    pgettext("rules", "Swap seats with someone"),
    pgettext("rules", "Give everyone a high five"),
    pgettext("rules", "Say something kind"),
    pgettext("rules", "Mime an animal"),
    pgettext("rules", "Whisper until your next turn"),
    pgettext("rules", "Hum a tune for us to guess"),
)
