"""Short games of made-up cards, with the tokens stacked and the answers written down.

cases/README.md describes a set-up and its moves.
"""

from contextlib import contextmanager
from copy import deepcopy
from unittest.mock import patch

from engine.arkham.effects import effect_of
from engine.arkham.tokens import TOKENS
from engine.deck.card import Card, Enemy, Icons
from engine.deck.play.cards.scripts import script_from
from engine.deck.play.cards.vocabulary import terms, verbs
from engine.deck.play.game import bag, enemies, jobs, log, state
from engine.deck.play.game.flow import advance, choose
from engine.deck.play.game.library import Library, Playable
from engine.deck.play.game.opening import new_game
from engine.deck.play.game.state import YOU, Game, Location, Opening, Start, TokenEffect, World
from engine.deck.play.native.records import padded

BAG = "+1 0 0 -1 -2 -4 skull auto_fail elder_sign"
BASIC = ("draw", "gain", "investigate", "move", "fight", "evade", "engage")
OWN_ZONES = ("play", "hand", "discard", "bonded", "attached", "deck")
ZONES = terms.ZONES | {
    "engaged": terms.ENGAGED,
    "nearby": terms.NEARBY,
    "elsewhere": terms.ELSEWHERE,
    "encounter_discard": terms.ENCOUNTER_DISCARD,
}
INVESTIGATOR = {"type": "investigator", "icons": (2, 3, 4, 5), "health": 7, "sanity": 9}
USUAL = {
    "skill": {"icons": (0, 0, 0, 0, 1), "cost": None},
    "enemy": {"enemy": (3, 4, 2, 1, 2), "cost": None},
    "treachery": {"cost": None},
}
SCRIPT_KEYS = {"does", "uses", "refill", "discard_when_empty", "attached", "one_in_play"}
SCRIPT_KEYS |= {"keywords", "soaks_first", "soaks_only", "safe", "cannot_leave"}

# A game writes these before it reads them, and they are slow to make, so all games share them.
_SCRATCH = padded(Game())


def table_of(written):
    """A card is a line, a list of lines, or a table of its facts and keys."""
    table = dict(written) if isinstance(written, dict) else {"does": written}
    does = table.get("does", [])
    return table | {"does": [does] if isinstance(does, str) else does}


def playable(name, written, usual_type="asset", encounter=False):
    table = table_of(written)
    first = "".join(table["does"][:1])
    guess = "event" if first.startswith("play") else usual_type
    guess = "treachery" if first.startswith("revelation") else guess
    kind = table.setdefault("type", guess)
    table = {"cost": 0, "weakness": kind in ("enemy", "treachery") and not encounter} | (
        USUAL.get(kind, {}) | table
    )
    keys = {key: table.pop(key) for key in SCRIPT_KEYS & table.keys()}
    if "x" in table:
        keys["cost"] = table.pop("x")
    boxes = frozenset(table.pop("boxes", ()))
    table["icons"] = Icons(*table.get("icons", ()))
    table["enemy"] = Enemy(*table["enemy"]) if "enemy" in table else None
    for key in ("traits", "slots", "classes"):
        table[key] = tuple(filter(None, table.get(key, "").split(", ")))
    card = Card(name, table.pop("title", name), **table)
    return Playable(card, script_from(keys), boxes, encounter)


def listed(cards):
    """Names with spaces between them stand for cards with no lines."""
    return dict.fromkeys(cards.split(), ()) if isinstance(cards, str) else cards


def plain_world(tokens, **more):
    """A skull is −2, and every other token is as the rules have it."""
    counts = [tokens.split().count(token) for token in TOKENS]
    kinds = [at for at, n in enumerate(counts) if n or at in (terms.BLESS, terms.CURSE)]
    effects = [
        TokenEffect(each.modifier, each.reveal_another, each.auto_fail)
        for each in (effect_of(token, {}) for token in TOKENS)
    ]
    effects[terms.SKULL].modifier, effects[terms.FROST].frost = -2, True
    places = [Location(*each) for each in more.pop("locations", [(2, 3), (4, 1)])]
    return World(
        bag=counts,
        kind_count=len(kinds),
        token_kinds=kinds,
        tokens=effects * state.COUNTED_ENEMIES,
        location_count=len(places),
        locations=places,
        **more,
    )


def ready(game):
    for name in ("log", "agenda", "choices", "waiting", "grants", "seals"):
        setattr(game, name, getattr(_SCRATCH, name))
    return padded(game)


@contextmanager
def drawing(pick):
    """Each token that is drawn is the one that `pick(game)` gives the number of."""

    def luck(game, stream, index):
        token = pick(game)
        assert game.bag[token], f"The bag holds no {TOKENS[token]}."
        kinds = game.world.token_kinds[: game.world.kind_count]
        return (sum(game.bag[each] for each in kinds[: kinds.index(token)]) + 0.5) / game.bag_size

    with patch.object(bag, "luck", luck):
        yield


def over_every_draw(play, only_round=None):
    """Each chance and what `play()` then gives, for every way in which its tokens can fall.

    With `only_round`, every draw in another round is the auto-fail.
    """
    waiting = [()]
    while waiting:
        path, drawn, chance = waiting.pop(), [], 1.0

        def pick(game, path=path, drawn=drawn):
            nonlocal chance
            if only_round not in (None, game.round):
                return terms.AUTO_FAIL
            if len(drawn) < len(path):
                token = path[len(drawn)]
            else:
                kinds = game.world.token_kinds[: game.world.kind_count]
                token, *others = (each for each in kinds if game.bag[each])
                waiting.extend((*drawn, other) for other in others)
            chance *= game.bag[token] / game.bag_size
            drawn.append(token)
            return token

        with drawing(pick):
            result = play()
        yield chance, result


class Table:
    def __init__(self, you=(), tokens="", bag=BAG, world=None, given=None, luck=0.99, **cards):
        self.library = library = Library()
        self.stacked, self.given, self.luck = tokens.split(), given or {}, luck
        you = you if isinstance(you, Playable) else playable("you", INVESTIGATOR | table_of(you))
        own = [(you, "play")]
        cards = {"deck": "D1 D2 D3 D4 D5 D6"} | cards
        for zone in OWN_ZONES:
            own += [(playable(*each), zone) for each in listed(cards.pop(zone, "")).items()]
        met = [
            [playable(*each, "enemy", True) for each in listed(cards.pop(key, "")).items()]
            for key in ("enemies", "encounters", "story")
        ]
        assert not cards, f"A set-up has no {', '.join(cards)}."
        self.spawned, self.to_draw, story = map(len, met)
        every = [each for each, _ in own] + [each for part in met for each in part]
        self.names = [each.card.code for each in every]
        numbers = [library.number_of(each) for each in every]
        titles = [each.card.name for each in every]
        self.game = game = library.game()
        starting = ZONES | {"hand": terms.TAKEN}
        game.starts = [
            Start(numbers[n], starting[zone], 1, n, titles.index(titles[n]))
            for n, (_, zone) in enumerate(own)
        ]
        game.stack = [n for n, (_, zone) in enumerate(own) if zone == "deck"]
        game.opening = Opening(hand=0, stacked=len(game.stack))
        keepers = (e.card for e in game.effects if e.verb == verbs.DIVERT)
        game.opening.diverted_to = next((numbers.index(n) for n in keepers if n >= 0), terms.NONE)
        game.own_count, game.watched = len(own), True
        game.world = plain_world(
            bag,
            encounters=numbers[len(own) :],
            encounter_count=len(every) - len(own),
            story_count=story,
            **deepcopy(world or {}),
        )
        ready(game)

    def begin(self, number=0):
        game, first = self.game, self.game.own_count
        new_game(game, number)
        game.half_rounds_lost = 0
        game.encounter_top = self.to_draw
        game.encounter_deck[: self.to_draw] = range(first + self.spawned, game.piece_count)[
            : self.to_draw
        ][::-1]
        for name, value in self.given.items():
            card, _, key = name.rpartition(" ")
            setattr(game.pieces[self.names.index(card)] if card else game, key, value)
        for piece in range(first, first + self.spawned):
            enemies.spawn(game, piece, False)

    def play(self, moves=""):
        """Make these moves, and stop at the next decision of a turn."""
        stack = list(self.stacked)
        with (
            drawing(lambda game: TOKENS.index(stack.pop(0) if stack else "0")),
            patch.object(enemies, "luck", lambda *_: self.luck),
        ):
            self.begin()
            self.make(moves)
        assert not stack, f"These tokens were never drawn: {stack}."
        return self

    def make(self, moves):
        game, moves = self.game, moves.split()
        while (stop := advance(game)) != jobs.OVER:
            if stop == jobs.ASKING:
                if (answer := self._answer(moves)) is None:
                    return
                choose(game, answer)
        assert game.fault or not moves, f"The game ended before {moves}."

    def _answer(self, moves):
        choices = self.game.choices[: self.game.choice_count]
        in_turn = self.game.asking.job == jobs.TURN
        names = [self._names_of(choice) for choice in choices]
        while moves:
            wanted, _, nth = moves[0].removesuffix("?").partition("/")
            found = [at for at, each in enumerate(names) if wanted in each][int(nth or 1) - 1 :]
            if found and (in_turn or len(choices) > 1):
                moves.pop(0)
                return found[0]
            if not in_turn:
                break
            assert moves.pop(0).endswith("?"), f"{wanted} is not among {names}."
        if in_turn:
            return None
        if len(choices) == 1:
            return 0
        return next(at for at, each in enumerate(names) if {"pass", "you"} & set(each))

    def _names_of(self, choice):
        if choice.verb == jobs.PASS:
            return ["end" if self.game.asking.job == jobs.TURN else "pass"]
        basic = choice.verb == jobs.USE and choice.ability < len(BASIC)
        name = BASIC[choice.ability] if basic else self.names[choice.piece]
        return (
            [name] if choice.target == terms.NONE else [name, f"{name}>{self.names[choice.target]}"]
        )

    def offered(self):
        choices = self.game.choices[: self.game.choice_count]
        return " ".join(self._names_of(choice)[-1] for choice in choices[1:])

    def lines(self, what):
        return [line for line in self.game.log[: self.game.line_count] if line.what == what]

    def figure(self, name):
        """What cases/README.md says that an outcome may name."""
        game = self.game
        card, _, key = name.rpartition(" ")
        if card == "bag":
            return game.bag[TOKENS.index(key)]
        if card:
            return getattr(game.pieces[self.names.index(card)], key)
        if name == "deck":
            return " ".join(self.names[piece] for piece in game.deck[: game.deck_size][::-1])
        if name in ZONES:
            pieces = range(YOU + 1, game.piece_count)
            return " ".join(sorted(self.names[n] for n in pieces if game.zones[n] == ZONES[name]))
        match name:
            case "noted":
                return [line.count for line in self.lines(log.TRAUMA)]
            case "margins":
                return [line.count for line in self.lines(log.TEST_DECIDED)]
            case "passed":
                return [bool(line.detail) for line in self.lines(log.TEST_DECIDED)]
            case "harm":
                return [game.pieces[YOU].damage, game.pieces[YOU].horror]
            case "offered":
                return self.offered()
        return getattr(game, name)
