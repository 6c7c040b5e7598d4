"""One game, told step by step in a player's words. Encounter cards are named only on request."""

from string import ascii_uppercase
from typing import NamedTuple

from ....arkham import SKILLS, TOKENS, token_name
from ....cache import shared_cache
from ....errors import whole_number
from ...decklist import Deck
from ...opening_rules import rule_for
from ..card_moves import MOVES
from ..cards.plain_words.nouns import a_card, uses
from ..cards.vocabulary import terms, triggers, verbs
from ..game import log
from ..game.state import YOU, LogLine
from ..pilots.scenario.prices import HELP
from ..pilots.scenario.run import SHAKEN_OFF
from .phrases import (
    ABOUT_A_CARD,
    BASIC,
    OWN_MOVES,
    PLAIN,
    TAKINGS,
    Sentence,
    counted,
    harm_of,
    purpose_of,
)
from .question import Venue
from .reports import Haul
from .results import GAMES
from .runner import Runner, scores_of

_INTERRUPTING = (log.USED, log.PLAYED, log.DREW, log.ENCOUNTERED, log.ATTACKED)
# An attack straight after these is part of that move.
_PAYING = (log.USED, log.PAID, log.SPENT_ACTIONS)


class Step(NamedTuple):
    words: str
    actions: int


class Chapter(NamedTuple):
    title: str
    steps: tuple[Step, ...]
    standing: str
    """Clues, damage, resources and any help to partners, as it ends."""


class Story(NamedTuple):
    scenario: str
    chapters: tuple[Chapter, ...]
    haul: Haul


class _Lent(NamedTuple):
    """An investigator's action for certain cards, which is told only if one of them takes it."""

    sentence: Sentence
    words: str


class _Teller:
    def __init__(self, runner: Runner, names: bool) -> None:
        self.runner, self.game, self.names = runner, runner.batch.game, names
        self.chapters: list[Chapter] = []
        self.title, self.now = "Set-up", Sentence()
        self.sentences = [self.now]
        self.interrupted: list[tuple[int, Sentence]] = []  # each with the agenda's height then
        self.letters: dict[int, str] = {}
        self.lent: _Lent | None = None
        self.spawns = 0
        self.clues, self.help, self.damage = 0, 0, 0.0
        self.resources = self.game.opening.resources
        self.last, self.in_use = LogLine(terms.NONE), terms.NONE

    def begin(self, start: str = "", needs_a_clause: bool = False, about: int = terms.NONE) -> None:
        self.now = Sentence(start, needs_a_clause=needs_a_clause, about=about)
        self.sentences.append(self.now)

    def _resume(self, line: LogLine) -> None:
        """Once all that an interruption set off is done, what follows is not its doing."""
        while self.interrupted and line.lowest < self.interrupted[-1][0]:
            self.now = self.interrupted.pop()[1]
        if not self.now and self.now is not self.sentences[-1]:
            self.begin(self.now.start, self.now.needs_a_clause, self.now.about)

    def end_chapter(self, next_title: str = "") -> None:
        steps = tuple(Step(str(each), each.actions) for each in self.sentences if each)
        sums = f"{counted(self.clues, 'clue')}, {self.damage:g} damage"
        standing = f"{sums}, {counted(self.resources, 'resource')}"
        if self.help:
            deed = "help worth" if self.help > 0 else "hindrance that costs"
            standing += f", and {deed} {counted(HELP * self.help, 'clue')}"
        self.chapters.append(Chapter(self.title, steps, standing))
        self.title, self.sentences, self.lent = next_title, [], None
        self.begin()

    def name(self, piece: int) -> str:
        if piece == terms.NONE:
            return ""
        card = self.runner.card_of(piece)
        if piece < self.game.own_count:
            return card.label
        if self.names:
            return card.name
        if piece in self.letters:
            return f"enemy {self.letters[piece]}"
        return "an enemy" if card.enemy else "a treachery"

    def name_or_it(self, piece: int) -> str:
        return "it" if piece == self.now.about != terms.NONE else self.name(piece)

    def tell(self, line: LogLine) -> None:
        self._resume(line)
        before = self.now
        self.in_use = line.piece if line.what in (log.USED, log.PLAYED) else self.in_use
        for teller in (self._time, self._choice, self._test, self._enemy, self._harm, self._card):
            if teller(line):
                break
        else:
            self._gain(line)
        if line.what in _INTERRUPTING:
            is_the_turns = self._is_a_move(line) and not self.interrupted
            self.interrupted.append((line.height, self.now if is_the_turns else before))
        self.last = line

    def _is_a_move(self, line: LogLine) -> bool:
        if line.what == log.USED:
            return bool(self.game.abilities[line.detail].trigger == triggers.IN_TURN)
        return line.what == log.PLAYED

    def _time(self, line: LogLine) -> bool:
        match line.what:
            case log.NEW_ROUND:
                self.end_chapter(f"Round {line.count}")
            case log.TURN_BEGAN | log.TURN_ENDED:
                self.resources = line.count
                if line.what == log.TURN_ENDED and line.detail > 0:
                    self.begin(f"End the turn with {counted(line.detail, 'action')} unused")
                is_first = line.what == log.TURN_BEGAN and len(self.chapters) == 1
                self.begin(self._miller() if is_first else "")
            case log.UPKEEP_BEGAN:
                self.begin("Upkeep")
            case log.LAST_UPKEEP:
                self.begin("As the game ends", needs_a_clause=True)
            case log.AGENDA_ADVANCED:
                self.begin("The agenda advances")
            case log.PARTNER_CLEARED:
                self.begin(f"A partner finds the {counted(line.count, 'clue')} left here")
            case log.PARTNER_DREW:
                self.begin(f"A partner draws a {token_name(TOKENS[line.detail])} token")
            case log.ARRIVED:
                here = f"shroud {line.detail} and {counted(line.count, 'clue')} for you"
                if self.last.what == terms.NONE:
                    self.begin(f"Start at a location with {here}")
                    self.begin()
                else:
                    if self.last.what != log.STEPPED:
                        self.begin("Use the move that you kept")
                    self.now.add(f"reach a location with {here}")
            case log.DEFEATED:
                self.begin("You are defeated, and suffer 1 trauma")
            case _:
                return False
        return True

    def _miller(self) -> str:
        """The card that discards from the deck as the first turn begins, if one does."""
        return next((card.label for card, _ in self.runner.deck.cards if rule_for(card).mills), "")

    def _choice(self, line: LogLine) -> bool:
        match line.what:
            case log.PLAYED:
                self.begin(f"play {self.name(line.piece)}", about=line.piece)
                self._pay(line.count)
            case log.USED:
                self._use(line)
            case log.PAID:
                self._pay(line.count)
            case log.SPENT_ACTIONS:
                self.now.actions += line.count
            case log.EASED if self.lent and line.piece == YOU and line.detail:
                self.lent.sentence.add(self.lent.words)
                self.lent = None
            case _:
                return False
        return True

    def _pay(self, price: int) -> None:
        self.resources -= price
        if price:
            pattern = f" for {counted(price, 'resource')}"
            if self.now.clauses:
                words, names = self.now.clauses.pop()
                self.now.clauses.append((words + pattern, names))
            else:
                self.now.start += pattern

    def _use(self, line: LogLine) -> None:
        ability, name = self.game.abilities[line.detail], self.name(line.piece)
        target = self.name(line.count) if ability.aim != terms.NONE else ""
        if ability.basic:
            words = next(words for kind, words in BASIC.items() if ability.kinds & kind)
            self.begin(words.format(target or "an enemy"))
            return
        is_threat = line.piece >= self.game.own_count or self.runner.card_of(line.piece).weakness
        verb = "play" if ability.plays_card else "deal with" if is_threat else "use"
        words = f"{verb} {name}" + f" on {target}" * (target not in ("", name))
        if ability.trigger == triggers.IN_TURN:
            self.begin(words, about=line.piece)
        elif not (ability.forced or self.now or self.now.start):
            self.now.start, self.now.about = words, line.piece
        elif not ability.forced or line.piece in self.now.committed:
            self.now.add(words)
        elif line.piece not in (self.now.about, YOU) and self.last.what != log.REVEALED:
            source = "a treachery in play" if name == "a treachery" else name
            self.begin(source, needs_a_clause=True, about=line.piece)

    def _test(self, line: LogLine) -> bool:
        match line.what:
            case log.TESTED:
                value = str(line.detail).replace("-", "−")
                self.now.add(f"test {SKILLS[line.piece]} {value} against {line.count}")
            case log.REVEALED:
                token = token_name(TOKENS[line.detail])
                worth = f" ({line.count:+})".replace("-", "−")
                is_symbol = line.detail >= terms.SKULL and line.detail != terms.AUTO_FAIL
                self.now.add("reveal {}", token + worth * (is_symbol and bool(line.count)))
            case log.TEST_DECIDED:
                by = f" by {abs(line.count)}" * bool(line.count)
                self.now.add(("pass" if line.detail else "fail") + by)
            case log.DISCOVERED:
                self.clues += line.count
                verb = "discover" if line.count > 0 else "lose"
                self.now.add(f"{verb} {counted(line.count, 'clue')}")
            case log.BAG_CHANGED:
                pattern = "add {} to the bag" if line.count > 0 else "take {} from the bag"
                for _ in range(abs(line.count)):
                    self.now.add(pattern, token_name(TOKENS[line.detail]))
            case _:
                return False
        return True

    def _enemy(self, line: LogLine) -> bool:
        piece = line.piece
        match line.what:
            case log.ENCOUNTERED if line.detail:
                drawn = self.name(piece) if self.names else "an enemy"
                self.begin(f"You draw {drawn}, and a partner deals with it")
            case log.ENCOUNTERED if not self.runner.card_of(piece).enemy:
                drawn = self.name(piece) if self.names else "a treachery"
                self.begin(f"You draw {drawn}", about=piece)
            case log.SPAWNED:
                self._spawn(line)
            case log.ENGAGED if self.last.what == log.SPAWNED:
                self.now.add("it engages you")
            case log.ENGAGED if not self.now.start.startswith("Engage"):
                self.now.add(f"{self.name(piece)} engages you")
            case log.LOST:
                scored = SHAKEN_OFF * line.count
                self.damage += scored
                worth = f", which counts as {scored:g} damage" * bool(scored)
                self.now.add(f"lose {self.name(piece)} for good{worth}")
            case log.HIT | log.HIT_IN_VAIN if line.count > 0:
                self.damage += line.count * (line.what == log.HIT)
                target = "" if self.name(piece) in self.now.start else f" to {self.name(piece)}"
                self.now.add(
                    f"deal {line.count} damage{target}" + " and defeat it" * (not line.detail)
                )
            case log.HIT | log.HIT_IN_VAIN:
                self.damage += line.count * (line.what == log.HIT)
                self.now.add(f"{self.name_or_it(piece)} heals {-line.count} damage")
            case log.ATTACKED if line.detail:
                self.now.add(f"{self.name(piece)} makes an attack of opportunity")
            case log.ATTACKED if self.last.what in _PAYING:
                self.now.add(f"{self.name(piece)} attacks")
            case log.ATTACKED:
                self.begin(f"{self.name(piece)} attacks")
            case _:
                return False
        return True

    def _spawn(self, line: LogLine) -> None:
        self.letters[line.piece] = ascii_uppercase[self.spawns % len(ascii_uppercase)]
        self.spawns += 1
        card = self.game.cards[self.game.pieces[line.piece].card]
        figures = f"fight {card.fight}, health {line.count}, evade {card.evade}"
        where = " a move away" * (line.detail == terms.ELSEWHERE)
        self.begin(f"{self.name(line.piece)} ({figures}) appears{where}", about=line.piece)

    def _harm(self, line: LogLine) -> bool:
        harm = harm_of(line.detail, line.count) if line.what in (log.HARMED, log.PREVENTED) else ""
        if not harm:
            return False
        if line.what == log.PREVENTED:
            self.now.add(f"prevent {harm}")
        elif line.detail < 0 or line.count < 0:
            healed = f" from {self.name_or_it(line.piece)}" * (line.piece != YOU)
            self.now.add(f"heal {harm}{healed}")
        elif line.piece == YOU:
            self.now.add(f"take {harm}")
        else:
            self.now.add(f"put {harm} on {self.name_or_it(line.piece)}")
        return True

    def _card(self, line: LogLine) -> bool:
        what = line.what
        if what == log.SET_ASIDE:
            self.now.add("set aside {}", self.name(line.piece))
        elif what in ABOUT_A_CARD:
            if what == log.THREW and self.last.what != log.THREW:
                self.begin("Mulligan")
            if what == log.COMMITTED:
                self.now.committed.add(line.piece)
                if (self.last.what, self.last.piece) == (log.TOOK, line.piece):
                    return True  # The search that found it has told of it.
            pattern = ABOUT_A_CARD[what]
            if what == log.LEFT and self.game.world.players == 1:
                pattern = "leave {} behind"
            is_weakness = what == log.DREW and self.runner.card_of(line.piece).weakness
            self.now.add(pattern, self.name(line.piece) + " (a weakness)" * is_weakness)
        elif what in (log.TOOK, log.MOVED):
            if pattern := self._moving(line):
                self.now.add(pattern, self.name_or_it(line.piece))
        elif what == log.SEARCH_BEGAN:
            effect = self.game.effects[line.detail]
            verb = "search" if effect.verb == verbs.SEARCH else "look at"
            cards = "the deck" if effect.amount == terms.ALL else counted(line.count, "card")
            self.now.add(f"{verb} {cards}")
        elif what in PLAIN:
            self.now.add(PLAIN[what])
        else:
            return False
        return True

    def _moving(self, line: LogLine) -> str:
        """The pattern for a card that goes somewhere."""
        if line.piece >= self.game.own_count and line.detail == terms.PLAY:
            return "{} stays in play"
        patterns = TAKINGS if line.what == log.TOOK else MOVES
        if self.in_use != terms.NONE:
            patterns = patterns | {terms.ATTACHED: f"put {{}} under {self.name_or_it(self.in_use)}"}
            patterns |= OWN_MOVES.get(self.runner.card_of(self.in_use).name, {})
        return patterns.get(line.detail, "set {} aside")

    def _gain(self, line: LogLine) -> None:
        count, verb = line.count, "gain" if line.count > 0 else "lose"
        match line.what if count else terms.NONE:
            case log.GAINED:
                self.resources += count
                if self.now.start != "Take a resource" or self.now.clauses:
                    self.now.add(f"{verb} {counted(count, 'resource')}")
            case log.GOT_ACTIONS:
                effect = self.game.effects[line.detail]
                step = self.runner.library.steps[line.detail]
                is_lent = line.piece == YOU and count > 0 and effect.filter != terms.NONE
                wanted = a_card(step.cards if is_lent else ())
                purpose = purpose_of(effect.only * (count > 0), wanted)
                when = " in your next turn" * bool(step.flags & terms.NEXT_TURN)
                words = f"{verb} {counted(count, 'action')}{purpose}{when}"
                if is_lent:
                    self.lent = _Lent(self.now, words)
                else:
                    self.now.add(words)
            case log.GOT_USES if line.piece != YOU:  # an investigator's only keep a count
                script = self.runner.playable_of(line.piece).script
                held = f"{count} {uses(script.uses_kind, plural=count != 1)}"
                self.now.add(f"{self.name_or_it(line.piece)} now holds {held}")
            case log.STEPPED if self.now.start != "Move":
                self.now.add(f"make {counted(count, 'move')}")
            case log.HELPED:
                self.help += count
                self.now.add("help a partner" if count > 0 else "hinder a partner")
            case log.TRAUMA:
                self.now.add(f"suffer {count} trauma")
            case log.DOOMED:
                where = self.name_or_it(line.piece) or "the agenda"
                way = "put {} doom on" if count > 0 else "take {} doom from"
                self.now.add(f"{way.format(abs(count))} {where}")


@shared_cache(100)
def watch(deck: Deck, venue: Venue, number: int = 1, names: bool = False) -> Story:
    """The game of this number, from 1, among those behind the score. It needs no compiling."""
    at = whole_number(number, "The game", 1, GAMES) - 1
    runner = Runner(deck, venue, plain=True)
    outcome = runner.play(at, 1, watched=True)
    teller = _Teller(runner, names)
    for line in runner.log():
        teller.tell(line)
    teller.end_chapter()
    clues, damage, harm = (float(outcome[name][0]) for name in ("clues", "damage", "harm"))
    haul = Haul(float(scores_of(outcome)[0]), clues, damage, harm)
    return Story(venue.scenarios[at % len(venue.scenarios)].name, tuple(teller.chapters), haul)
