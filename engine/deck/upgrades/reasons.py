"""Why a changed deck scores more, in words: '+0.6 damage a game, because attacks hit…'."""

from collections.abc import Iterable
from math import log
from typing import NamedTuple

from ..play.scenario.runner import HARM_IN_SCORE
from .score_tables import Actions, Doings, Tests

_WORTH_SAYING = 0.05  # of clues, damage or harm in a game
_LEAST_CAUSE = 0.2  # a share of the gain
_MOST_OF_IT = 0.5
_MORE_TESTS = 0.6  # They follow from most gains, so they are named less readily.


class _Cause(NamedTuple):
    """A part or a factor of a game's clues, damage or harm."""

    before: float
    after: float
    words: str  # with a place for the figure
    gain: float  # roughly, the clues or damage that it adds, or the harm that it spares
    is_share: bool = False
    more: str = ""

    def said(self) -> str:
        """Empty if the two figures would read alike."""
        for places in (0,) if self.is_share else (1, 2):
            form = f"z.{places}{'%' if self.is_share else 'f'}"
            old, new = (format(each, form).replace("-", "−") for each in self[:2])
            if old != new:
                way = "up" if self.after > self.before else "down"
                return f"{self.words.format(new)}, {way} from {old}{self.more}"
        return ""


def _part(before: float, after: float, words: str) -> _Cause:
    return _Cause(before, after, words, after - before)


def _factor(before: float, after: float, words: str, whole: float, share: bool = False) -> _Cause:
    """Of a product that comes to about `whole`, which is below 0 where less is better."""
    gain = whole * log(after / before) if min(before, after) > 0 else 0
    return _Cause(before, after, words, gain, share)


def reason(before: Doings, after: Doings) -> str:
    """The part of the score that gains most and its main cause, and any part that pays for it."""
    parts = {
        "clues": after.clues - before.clues,
        "damage": after.damage - before.damage,
        "harm": after.harm - before.harm,
    }
    points = {name: -HARM_IN_SCORE * n if name == "harm" else n for name, n in parts.items()}
    main, second, last = sorted(points, key=lambda name: -points[name])

    def figure(name: str) -> str:
        return f"{parts[name]:+.1f} {name}".replace("-", "−")

    def shows(name: str) -> bool:
        share = 8 if points[name] < 0 else 3  # an untold cost makes the gain look miscounted
        return abs(parts[name]) >= _WORTH_SAYING and abs(points[name]) >= points[main] / share

    if points[main] <= 0 or not shows(main):
        return f"{figure(last)} a game" if points[last] < 0 and shows(last) else ""
    because = _told(_causes(main, before, after), abs(parts[main]))
    words = f"{figure(main)} a game" + f", because {because}" * bool(because)
    others = [name for name in (second, last) if shows(name)]
    gains = " and ".join(figure(name) for name in others if points[name] > 0)
    costs = " and ".join(figure(name) for name in others if points[name] < 0)
    return words + f"; also {gains}" * bool(gains) + f"; but {costs}" * bool(costs)


def _told(causes: Iterable[_Cause], gain: float) -> str:
    """The largest, and the next too if that alone would leave most of the gain unexplained."""
    telling = (cause for cause in causes if cause.gain > _LEAST_CAUSE * gain and cause.said())
    first = sorted(telling, key=lambda cause: -cause.gain)[:2]
    is_enough = bool(first) and first[0].gain >= _MOST_OF_IT * gain
    return ", and ".join(cause.said() for cause in first[: 1 if is_enough else 2])


def _causes(part: str, before: Doings, after: Doings) -> Iterable[_Cause]:
    def both(name: str) -> tuple[float, float]:
        return getattr(before, name), getattr(after, name)

    whole = sum(both(part)) / 2
    if part == "harm":
        return _of_harm(before, after, whole)
    lasting = _factor(*both("rounds"), "you last {} rounds", whole)
    if part == "damage":
        old, new = (max(d.damage - d.evaded - d.attacks.gave, 0) for d in (before, after))
        words = ("attacks hit {} of the time", "you deal {} for each hit", "you attack {} times")
        return (
            *_of_tests(before.attacks, after.attacks, words),
            _part(old, new, "you deal {} with no attack"),
            _part(*both("evaded"), "enemies that you evade and lose count for {}"),
            lasting,
        )
    old, new = (max(d.clues - d.helped - d.investigations.gave, 0) for d in (before, after))
    words = (
        "investigations pass {} of the time",
        "you find {} for each investigation that passes",
        "you investigate {} times",
    )
    *others, times = _of_tests(before.investigations, after.investigations, words)
    return (
        *others,
        times._replace(more=_time_saved(before.actions, after.actions, times.after - times.before)),
        _part(old, new, "your cards find {} by themselves"),
        _part(*both("helped"), "your help to partners counts for {}"),
        lasting,
    )


def _of_tests(old: Tests, new: Tests, words: tuple[str, str, str]) -> Iterable[_Cause]:
    whole = (old.gave + new.gave) / 2
    return (
        _factor(old.rate, new.rate, words[0], whole, share=True),
        _factor(old.each_pass, new.each_pass, words[1], whole),
        _factor(old.taken, new.taken, words[2], _MORE_TESTS * whole),
    )


def _time_saved(old: Actions, new: Actions, tests: float) -> str:
    """Where the actions for so many more tests come from, if one source has half of them."""
    sources = {
        "as you take {} more actions": new.in_all - old.in_all,
        "as moving takes {} fewer actions": old.on_moves - new.on_moves,
        "as enemies take {} fewer actions": old.on_enemies - new.on_enemies,
        "as playing cards takes {} fewer actions": old.on_playing - new.on_playing,
        "in place of {} actions to draw or take a resource": old.on_gathering - new.on_gathering,
    }
    words, saved = max(sources.items(), key=lambda each: each[1])
    return f", {words.format(f'{saved:.1f}')}" if saved >= max(tests / 2, 0.1) else ""


def _of_harm(before: Doings, after: Doings, whole: float) -> Iterable[_Cause]:
    failed = [each.treacheries.taken - each.treacheries.passed for each in (before, after)]
    blows = before.attacked + failed[0], after.attacked + failed[1]
    if not all(blows):
        return ()
    a_blow = -2 * whole / sum(blows)
    attacked, failing = after.attacked - before.attacked, failed[1] - failed[0]
    left = "soak, healing and cancels leave {} harm from each attack or failed treachery"
    return (
        _Cause(before.attacked, after.attacked, "enemies attack you {} times", a_blow * attacked),
        _Cause(failed[0], failed[1], "you fail {} tests on treacheries", a_blow * failing),
        _factor(before.harm / blows[0], after.harm / blows[1], left, -whole),
    )
