"""In place of Arcade's own hook, which makes VERSION a folder and adds its fonts and, on macOS, FFmpeg."""

from importlib.metadata import distribution

_WANTED = (
    "arcade/VERSION",
    "arcade/resources/system/gamecontrollerdb.txt",
    "arcade/resources/system/shaders/",
)

hiddenimports = ["arcade.gl.backends.opengl.provider"]
datas = [
    (str(file.locate()), str(file.parent))
    for file in distribution("arcade").files or ()
    if file.as_posix().startswith(_WANTED)
]
