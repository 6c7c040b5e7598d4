"""What a close move is really worth beside the pilot's own: play both games out."""

from collections import Counter

from benchmarks.rollouts import Table
from engine.deck.play.cards.vocabulary.terms import SKILL
from engine.deck.play.game import jobs
from engine.deck.play.pilots.scenario import lessons
from engine.deck.play.pilots.scenario import mind as parts
from engine.deck.play.scenario.runner import Runner

from .fitting import Sample, regressed
from .practice import practice_decks

GAMES, ROLLOUTS, MOVES = 6, 8, 3
STEP = 0.5  # of the way to a new fit, since the games were played with the old figures
BASIC = 0.4  # the share that is tried of decisions between basic actions, which are the commonest


def _terms(table, at):
    """What each figure adds to the worth of the close move in this place."""
    game, mind, runner = table.game, table.mind, table.runner
    index = mind["close"][at]
    choice, left = game["choices"][index], float(mind["rounds_left"])
    scale = min(float(mind["outlays"][index]), parts.MOST_OUTLAY) * min(left - 1, 1)
    if scale <= 0:
        return Counter()
    kind, words = parts.PLAYS_ASSET, ()
    if choice["verb"] == jobs.USE:
        kind = runner.mind.abilities[choice["ability"]].kind
        is_basic = choice["ability"] < game["basic_actions"]
        written = runner.library.written[choice["ability"]]
        words = () if is_basic else lessons.ability_words(written.line, written.side)
    elif choice["verb"] == jobs.COMMIT_CARD:
        is_skill = runner.library.facts(game["pieces"][choice["piece"]]["card"]).type == SKILL
        kind = parts.COMMITS_SKILL if is_skill else parts.COMMITS_OTHER
    first, signs = parts.OF_THE_GAME + at * parts.OF_A_MOVE, mind["signs"].tolist()
    named = zip(parts.CIRCUMSTANCES, signs[: parts.OF_THE_GAME] + signs[first:], strict=False)
    terms = Counter({(parts.MOVE_KINDS[kind], name): scale * sign for name, sign in named if sign})
    terms.update({("lean", word): scale for word in words})
    return terms


def _samples_here(table, own, random):
    mind = table.mind
    close, weighed = mind["close"][: mind["close_count"]].tolist(), mind["weighed"]
    distinct = {float(weighed[index]): index for index in close if weighed[index] != weighed[own]}
    moves = [own, *(distinct[worth] for worth in sorted(distinct, reverse=True))][:MOVES]
    if own not in close or len(moves) < 2 or not (mind["outlays"][moves] > 0).any():
        return
    abilities = table.game["choices"]["ability"][moves]
    if 0 <= abilities.min() <= abilities.max() <= 3 and random.random() > BASIC:
        return
    terms = [_terms(table, close.index(index)) for index in moves]
    leads, left = weighed[moves] - weighed[own], float(mind["rounds_left"])
    scores = table.rollouts(moves, ROLLOUTS).mean(axis=0)
    for at in range(1, len(moves)):
        terms[at].subtract(terms[0])
        terms[at]["doubt", "lead"] = float(leads[at])  # any lead is partly the pilot's own error
        yield Sample(terms[at], float(leads[at]), float(scores[at] - scores[0]), left)


def samples(random):
    for deck, venue in practice_decks(random, 3):
        table = Table(Runner(deck, venue), random.randrange(10**9))
        for _ in range(GAMES):
            going = table.deal(random.randrange(10**6))
            while going:
                own = int(table.record["suggested"])
                if table.game["choice_count"] > 1 and table.game["asking"]["job"] != jobs.MULLIGAN:
                    yield from _samples_here(table, own, random)
                going = table.move(own)


def fitted(found, known):
    new = regressed(found, known, lambda table: {"doubt": 1.0, "lean": 20.0}.get(table, 30.0))
    old = {(table, name): known.get(table, {}).get(name, 0) for table, name in new}
    return {key: old[key] + STEP * (figure - old[key]) for key, figure in new.items()}
