from tools.robot.hands import Keys


def test_a_typed_file_keeps_its_comments_when_dropped_edited_and_renamed(start, tmp_path):
    robot = start()
    (sent := tmp_path / "sent.toml").write_text("# From the lid\nname = Zoë\nante = 1  # sweets", "utf-8")
    robot.window.dispatch_event("on_file_drop", 0, 0, [str(sent)])
    robot.frame()
    keys = Keys(robot)
    keys.choose("details", "rules", "edit", "ante", "save", "done")
    keys.choose("edit", "ante", "save", "letter/o", "done")
    texts = {path.read_text("utf-8") for path in (tmp_path / "data" / "rules").iterdir()}
    assert texts == {
        '# From the lid\nname = "Zoë"\nante = 2  # sweets\n',
        '# From the lid\nname = "O"\nante = 3  # sweets\n',
    }
