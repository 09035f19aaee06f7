"""pyglet keeps sound in step with the wall's clock, for the sake of video, by reading all that it missed.

Windows' clock counts sleep, so after a night with the lid shut that is gigabytes in one read.
"""


def never_catch_up() -> None:
    """Make every player carry on from where the device stopped, whatever the clock says."""
    from pyglet.media.drivers.base import AbstractAudioPlayer

    AbstractAudioPlayer.get_audio_time_diff = _in_step  # type: ignore[method-assign]


def _in_step(_player: object, _audio_time: float | None) -> tuple[int, bool]:
    return 0, False
