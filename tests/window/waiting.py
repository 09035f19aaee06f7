import time

PATIENCE = 60


def wait_for(condition, meanwhile=lambda: None):
    """For what other processes do, on the real clock."""
    deadline = time.monotonic() + PATIENCE
    while not (result := condition()):
        assert time.monotonic() < deadline, "It never happened."
        meanwhile()
        time.sleep(0.005)
    return result
