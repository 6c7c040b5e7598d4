"""What a job that plays a whole pool waits for on a new server."""

from engine.deck.play import scenario, set_up


class _Both:
    """Such a job and the compiler, which is still at work on the second kernel, would together
    take more memory than a small host has."""

    def warm_up(self) -> None:
        scenario.warm_up()

    def is_warm(self) -> bool:
        return scenario.is_warm() and set_up.is_warm()


BOTH = _Both()
