"""What an asset is really worth: play it, or keep it for its icons, and play both games out."""

from benchmarks.cards import only_icons
from benchmarks.rollouts import Table
from engine.deck.play.cards.vocabulary.terms import HAND, NONE
from engine.deck.play.game import jobs
from engine.deck.play.pilots.scenario.mind import EVERY_ASPECT
from engine.deck.play.scenario.runner import Runner

from .fitting import Sample
from .practice import practice_decks

TABLES = {"steady": ("steady_trust", 1), "work": ("work_trust", 1), "rent": ("rent", 0.15)}
"""Each table's field of a profile, and the size of its figures beside the others'."""
NUDGE = 0.01
GAMES, ROLLOUTS = 24, 10
NEAR = 1.0  # to the best move's worth, for a play that the pilot passes over to be tried
USUAL_CARDS, PASSED_OVER = 0.25, 0.4  # the shares of such plays that are tried


def _estimate(table, index, card):
    """The play's lead over any other move, and what each of its corrections does to that."""
    game, mind = table.game, table.mind

    def lead():
        mind["board_stamp"], mind["shift"] = NONE, EVERY_ASPECT
        table.move(NONE)
        return float(mind["weighed"][index] - mind["weighed"][others].max())

    choices = game["choices"][: game["choice_count"]]
    is_same = game["pieces"]["card"][choices["piece"]] == card
    others = ((choices["verb"] != jobs.PLAY_ASSET) | ~is_same).nonzero()
    profile, found, slopes = mind["profiles"][card], lead(), {}
    for name, (field, _) in TABLES.items():
        profile[field] += NUDGE
        slopes[name] = (lead() - found) / NUDGE
        profile[field] -= NUDGE
    return found, slopes


def _keep_for_icons(game, piece, icons):
    """And take the decision again."""
    game["pieces"][piece]["card"], game["pieces"][piece]["hears"] = icons, 0
    game["agenda"][game["task_count"]] = game["asking"]
    game["task_count"] += 1
    game["hand_changes"] += 1
    game["choice_count"] = 0


def _sample(table, index, icons):
    game, real = table.game, table.saved()
    piece = int(game["choices"][index]["piece"])
    card, left = int(game["pieces"][piece]["card"]), float(table.mind["rounds_left"])
    leanings, table.mind["leanings"] = table.mind["leanings"].copy(), 0
    lead, slopes = _estimate(table, index, card)
    table.mind["leanings"], gain = leanings, 0.0
    for _ in range(ROLLOUTS):
        table.restore(real)
        table.new_luck()
        dealt = table.saved()
        gain += table.played_out(index)
        table.restore(dealt)
        _keep_for_icons(game, piece, icons)
        gain -= table.played_out(NONE)
    table.restore(real)
    words = table.runner.asset_words[card]
    terms = {(name, word): slope for name, slope in slopes.items() for word in words}
    # A card that is not played now may be played later, which no figure of a card's should mend.
    terms |= {("waiting", "always"): 1.0, ("waiting", "rounds_left"): left / 10}
    return Sample(terms, lead, gain / ROLLOUTS, left)


def samples(random):
    for deck, new, venue in practice_decks(random, 4, ("asset",)):
        assets = [card for card, _ in deck.cards if card.type == "asset" and not card.weakness]
        runner = Runner(deck, venue, cards=map(only_icons, assets))
        numbers = {each.card: at for at, each in enumerate(runner.library.playables)}
        tried = {numbers[card]: card for card in assets}
        table = Table(runner, random.randrange(10**9))
        game, weighed = table.game, table.mind["weighed"]
        verbs, pieces = game["choices"]["verb"], game["choices"]["piece"]
        for _ in range(GAMES):
            going, seen = table.deal(random.randrange(10**6)), set()
            while going:
                own = int(table.record["suggested"])
                count = game["choice_count"] * (game["asking"]["job"] == jobs.TURN)
                for index in (verbs[:count] == jobs.PLAY_ASSET).nonzero()[0]:
                    piece = int(pieces[index])
                    card = tried.get(int(game["pieces"][piece]["card"]))
                    is_near = piece not in seen and weighed[index] > weighed[own] - NEAR
                    if card and game["zones"][piece] == HAND and (index == own or is_near):
                        seen.add(piece)
                        share = 1 if index == own else PASSED_OVER
                        if random.random() < share * (1 if card in new else USUAL_CARDS):
                            yield _sample(table, index, numbers[only_icons(card)])
                going = table.move(own)
