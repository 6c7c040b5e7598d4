"""One game, told step by step in a player's words."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from ....cache import shared_cache
from ....errors import listed, whole_number
from ..card_moves import MOVES
from ..cards.plain_words.nouns import uses
from ..cards.vocabulary import terms, triggers, verbs
from ..game import log, rates
from ..game.state import BASIC_DRAW, LogLine
from ..pilots.set_up import goal
from ..pilots.set_up.reading import SET_UP_ACTIONS
from .question import PlayOut
from .results import GAMES, last_round_shown
from .runner import Runner, runner_for

_HAPPENINGS = {
    rates.OTHER_TESTS: "A test",
    rates.INVESTIGATIONS: "You investigate",
    rates.EVASIONS: "You evade an enemy",
    rates.ENGAGEMENTS: "An enemy engages you",
    rates.DEFEATS: "You defeat an enemy",
    rates.LAST_CLUES: "You find a location's last clue",
    rates.MOVES: "You move",
    rates.ARRIVALS: "You reveal a location",
    rates.DAMAGE_TAKEN: "You take damage",
    rates.HORROR_TAKEN: "You take horror",
    rates.HORROR_HEALED: "You heal horror",
    rates.ASSETS_DEFEATED: "An asset of yours is defeated",
}
_TAKINGS = MOVES | {terms.ATTACHED: "set {} aside, to play as if from hand"}
_TAKINGS |= dict.fromkeys((terms.HAND, terms.DRAWN, terms.PLAY), "take {}")
_OPENING = {
    log.DEALT: "Draw {}",
    log.SET_ASIDE: "Set aside {}, and replace it",
    log.THREW: "Throw back {}",
    log.REDREW: "Draw {}",
}
_CAUSES = {
    goal.NO_CARD: "a card was missing",
    goal.NO_RESOURCES: "there were too few resources",
    goal.NO_ACTIONS: "there were too few actions",
}


class StoryStep(NamedTuple):
    words: str
    actions: int  # of those for setting up
    resources: int  # afterwards


class Chapter(NamedTuple):
    title: str
    steps: tuple[StoryStep, ...]


@dataclass(frozen=True)
class Story:
    chapters: tuple[Chapter, ...]
    met_in: int | None
    in_time: bool
    ending: str


def _counted(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"


@dataclass
class _Sentence:
    """A move, and what came of it. Each clause is a pattern, and the cards that go into it."""

    start: str = ""
    actions: int = 0
    resources: int = 0
    clauses: list[tuple[str, list[str]]] = field(default_factory=list)
    needs_a_clause: bool = False
    searched_in_vain: bool = False

    def add(self, pattern: str, name: str = "") -> None:
        if not (name and self.clauses and self.clauses[-1][0] == pattern):
            self.clauses.append((pattern, []))
        self.clauses[-1][1].append(name)

    def __str__(self) -> str:
        rest = ", ".join(pattern.format(listed(names, "and")) for pattern, names in self.clauses)
        rest += ", take nothing" * self.searched_in_vain
        words = ": ".join(filter(None, [self.start, rest]))
        return f"{words[:1].upper()}{words[1:]}."


class _Teller:
    def __init__(self, runner: Runner) -> None:
        self.game, self.playables = runner.game, runner.encoded.library.playables
        self.resources = self.game.opening.resources
        self.chapters: list[tuple[str, list[_Sentence]]] = [("Opening hand", [])]
        self.occasion = ""  # what happened in the scenario, told only if a card answers it
        self.open = False
        self.last = terms.NONE
        self.search: _Sentence | None = None
        self.spending = False  # the lines that follow may say that a restricted action paid

    def name(self, piece: int) -> str:
        if not 0 <= piece < self.game.own_count:
            return ""
        card = self.playables[self.game.starts[piece].card].card
        return f"{card.label} (a weakness)" if card.weakness else card.label

    def begin(self, start: str = "") -> _Sentence:
        self.chapters[-1][1].append(_Sentence(start, resources=self.resources))
        self.open = True
        return self.now

    @property
    def now(self) -> _Sentence:
        return self.chapters[-1][1][-1] if self.open else self.begin()

    def tell(self, line: LogLine) -> None:
        if line.what in _OPENING:
            self._opening(line)
        elif line.what in (log.PLAYED, log.USED, log.COMMITTED):
            self._choice(line)
        elif not self._marks_time(line):
            self._consequence(line)
        self.spending = line.what == log.SPENT_ACTIONS or (self.spending and line.what == log.EASED)
        if self.open:
            self.now.resources = self.resources

    def _opening(self, line: LogLine) -> None:
        sentences, name = self.chapters[-1][1], self.name(line.piece)
        if line.what == log.SET_ASIDE:
            sentences.insert(len(sentences), _Sentence(resources=self.resources))
            sentences[-1].add(_OPENING[line.what], name)
            if self.last in (log.DEALT, log.REDREW):
                sentences[-2:] = sentences[:-3:-1]
            return
        if line.what != self.last:
            self.begin()
        self.now.add(_OPENING[line.what], name)
        self.last = line.what

    def _marks_time(self, line: LogLine) -> bool:
        if line.what == log.NEW_ROUND:
            self.chapters.append((f"Round {line.count}", []))
        elif line.what == log.HAPPENED:
            self.occasion = _HAPPENINGS[line.detail]
        elif line.what == log.TEST_DECIDED and self.occasion:
            test = "an investigation" if "investigate" in self.occasion else "a test"
            self.occasion = f"You {'pass' if line.detail else 'fail'} {test} by {abs(line.count)}"
        elif line.what == log.UPKEEP_BEGAN:
            self.begin("Upkeep")
            return True
        elif line.what in (log.TURN_BEGAN, log.TURN_ENDED):
            self.occasion = ""
        else:
            return False
        self.open = False
        return True

    def _choice(self, line: LogLine) -> None:
        name = self.name(line.piece)
        ability = self.game.abilities[line.detail] if line.what == log.USED else None
        if ability and ability.trigger == triggers.SEARCHING:
            more = self.game.effects[ability.first_step]
            if more.verb in (verbs.SEE_MORE, verbs.TAKE_MORE):
                way = "see" if more.verb == verbs.SEE_MORE else "take"
                self.now.add(f"{way} {more.amount} more through {{}}", name)
                return
        answers = ability.trigger != triggers.IN_TURN if ability else line.what == log.COMMITTED
        self.occasion *= answers
        if self.occasion and not (ability and ability.forced):
            self.begin(self.occasion)
            self.occasion = ""
        if line.what == log.COMMITTED:
            self.now.add("commit {}", name)
        elif ability is None or ability.plays_card:
            self.begin(f"Play {name}")
            self._pay(0 if ability else line.count)
        elif ability.basic:
            self.begin("" if line.detail == BASIC_DRAW else "Take a resource")
        else:
            self.begin(name.removesuffix(" (a weakness)") if ability.forced else f"Use {name}")
            self.now.needs_a_clause = ability.forced

    def _pay(self, price: int) -> None:
        self.resources -= price
        self.now.start += f" for {_counted(price, 'resource')}" * bool(price)

    def _consequence(self, line: LogLine) -> None:
        what, now, name = line.what, self.now, self.name(line.piece)
        if self.search and what in (log.TOOK, log.CANCELLED):
            self.search.searched_in_vain = False
        if what == log.PAID:
            self._pay(line.count)
        elif what == log.SPENT_ACTIONS:
            now.actions += line.count
        elif what == log.EASED and self.spending:
            now.actions -= line.detail
        elif what == log.DREW:
            now.add("draw {}", name)
        elif what == log.GAINED:
            self.resources += line.count
            if line.count and now.start != "Take a resource":
                change = _counted(abs(line.count), "resource")
                now.add(f"{'gain' if line.count > 0 else 'lose'} {change}")
        elif what == log.SEARCH_BEGAN:
            self.search = now
            now.searched_in_vain = self.game.effects[line.detail].verb == verbs.SEARCH
            now.add(self._searching(line))
        elif what in (log.TOOK, log.MOVED) and name:
            pattern = (_TAKINGS if what == log.TOOK else MOVES).get(line.detail, "set {} aside")
            now.add(
                pattern + " back" * (pattern == "take {}" and line.count == verbs.RECOVER), name
            )
        elif what == log.GOT_ACTIONS:
            self._actions(line)
        elif what == log.GOT_USES and name:
            kind = self.playables[self.game.starts[line.piece].card].script.uses_kind
            now.add(f"{{}} now holds {line.count} {uses(kind, plural=line.count != 1)}", name)
        elif what == log.TEST_DECIDED:
            now.add(f"{'pass' if line.detail else 'fail'} the test by {abs(line.count)}")
        elif what == log.RESHUFFLED:
            now.add("shuffle the discard pile into the empty deck")
        elif what == log.CANCELLED and self.search:
            now.add("it is cancelled")

    def _searching(self, line: LogLine) -> str:
        effect = self.game.effects[line.detail]
        if effect.amount == terms.ALL:
            return "search the deck"
        verb = "search" if effect.verb == verbs.SEARCH else "look at"
        end = "bottom" if effect.source == terms.DECK_BOTTOM else "top"
        return f"{verb} the {end} {_counted(line.count, 'card')}"

    def _actions(self, line: LogLine) -> None:
        effect = self.game.effects[line.detail]
        chosen = effect.only & SET_UP_ACTIONS and not self.now.needs_a_clause
        if line.count and (chosen or not effect.only):
            change = f"{'gain' if line.count > 0 else 'lose'} {_counted(abs(line.count), 'action')}"
            purpose = {terms.PLAYING: " to play a card", terms.ACTIVATING: " for an ability"}
            later = " next turn" * bool(effect.flags & terms.NEXT_TURN)
            self.now.add(change + purpose.get(effect.only, "") + later)

    def told(self) -> Iterator[Chapter]:
        for title, sentences in self.chapters:
            worth = [s for s in sentences if s.clauses or (s.start and not s.needs_a_clause)]
            yield Chapter(title, tuple(StoryStep(str(s), s.actions, s.resources) for s in worth))


def _until_turn_ends(lines: Iterable[LogLine], last_round: int) -> Iterator[LogLine]:
    round_number = 0
    for line in lines:
        if line.what == log.NEW_ROUND and line.count > last_round:
            return
        yield line
        round_number = line.count if line.what == log.NEW_ROUND else round_number
        if line.what == log.TURN_ENDED and round_number == last_round:
            return


def told(runner: Runner, lines: Iterable[LogLine], last_round: int) -> tuple[Chapter, ...]:
    teller = _Teller(runner)
    for line in _until_turn_ends(lines, last_round):
        teller.tell(line)
    return tuple(teller.told())


@shared_cache(200)
def watch(question: PlayOut, number: int = 1) -> Story:
    """The game of this number, from 1, among those behind the question's odds."""
    last = last_round_shown(question)
    with runner_for(question) as runner:
        outcome, lines = runner.watched(whole_number(number, "The game", 1, GAMES) - 1, last)
        met_in = int(outcome["met_in"])
        chapters = told(runner, lines, min(met_in, last))
    missed = f"Missed round {question.by_round}, because {_CAUSES.get(int(outcome['cause']))}."
    if met_in <= question.by_round:
        ending = f"Set up in round {met_in}." if met_in else "Set up from the start."
    elif met_in == goal.NEVER:
        ending = f"{missed} Still not set up after round {last}."
    else:
        ending = f"{missed} Set up in round {met_in}."
    met = None if met_in == goal.NEVER else met_in
    return Story(chapters, met, met_in <= question.by_round, ending)
