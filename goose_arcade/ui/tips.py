"""Explanations that are given once in a run."""


class Tips:
    def __init__(self) -> None:
        self._given: set[str] = set()

    def first_time(self, topic: str) -> bool:
        """True only the first time that it is asked about this topic."""
        fresh = topic not in self._given
        self._given.add(topic)
        return fresh
