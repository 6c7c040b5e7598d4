"""The upgrade planner: its speed, its race beside a flat run, and its advice beside players'.

`--choices FILE` names a file of published decks, their authors' upgrades and how often players
take each card; without it that part, which adds ten minutes, is skipped. No advice is drawn from
it. `--full` races the whole pool against the flat run, ranks for every published deck and not one
of each investigator, and gives every check all its games, which takes 40 minutes.
"""

import argparse
import json
import os
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from benchmarks.harness import duration, report, verdict
from engine import deck
from engine.cores import usable_cores
from engine.deck.building import Collection, changed
from engine.deck.catalogue import built_in
from engine.deck.catalogue.packs import all_packs
from engine.deck.play import scenario, set_up
from engine.deck.upgrades import Offers, ScoreAim, SetUpAim, UpgradeQuestion, plans, rankings
from engine.deck.upgrades.racing import Heat, Race, Stage
from engine.deck.upgrades.weakest import Weighing

FIRST_ROWS, RANKING, PLAN = 3, 45, 90  # the goals, in seconds
KEPT, GAINING, AGREEING = 9, 0.85, 0.5
SCENARIOS = ["The Midnight Masks", "Extracurricular Activity", "Blood on the Altar", "Curtain Call"]
CATALOGUE = built_in.catalogue()
SMALL_POOL = Collection.of(["rcore", "cycle:dwl"], CATALOGUE).boxes
UNSEEN = Heat(9_000_000, 0)  # by the planner


def asking(mine, xp, seed, **more):
    """Each seed has games of its own, so no run is helped by another's cache."""
    aim = ScoreAim(scenario.venue_of(mine, SCENARIOS, seed=seed))
    return UpgradeQuestion(mine, aim, CATALOGUE, xp, **more)


@contextmanager
def one_core() -> Iterator[None]:
    if not hasattr(os, "sched_setaffinity"):
        yield
        return
    every = os.sched_getaffinity(0)
    os.sched_setaffinity(0, {min(every)})
    try:
        yield
    finally:
        os.sched_setaffinity(0, every)


def timed(label, answers, goal, clock=time.process_time):
    start, first = clock(), None
    for answer in answers:
        if first is None and getattr(answer, "swaps", ()):
            first = clock() - start
    whole = clock() - start
    rows = f"{duration(first)} ({verdict(first <= FIRST_ROWS)})" if first else ""
    judged = f"{duration(whole)} ({verdict(whole <= goal)}, goal {goal} s)"
    return [label, rows, judged], answer


def speed_rows(full):
    agnes = built_in.starter("agnes")
    with one_core():
        row, found = timed("", rankings(asking(agnes, 6, 1)), RANKING)
        yield [f"Ranking {len(found.swaps) + len(found.also_tried)} swaps for 6 XP", *row[1:]]
        yield timed("A plan for 30 XP in six breaks", plans(asking(agnes, 5, 2), (5,) * 5), PLAN)[0]
        if full:
            set_up.wait_until_warm()
            play = set_up.PlayOut(agnes, set_up.opening_goals(agnes)[0].groups, 2)
            asked = UpgradeQuestion(agnes, SetUpAim(play), CATALOGUE, 6)
            yield timed("Ranking for set-up speed", rankings(asked), RANKING)[0]
    label = f"Ranking on {usable_cores()} cores, by the wall clock"
    yield timed(label, rankings(asking(agnes, 6, 3)), RANKING, time.perf_counter)[0]


def race_rows(full):
    """One of the flat run's ten is kept if its title is ranked, or it ties with the eleventh."""
    for name in ("agnes", "roland") if full else ("roland",):
        boxes, effort = (None, 1) if full else (SMALL_POOL, 0.3)
        asked = asking(built_in.starter(name), 6, 4, boxes=boxes, effort=effort)
        start = time.process_time()
        *_, found = rankings(asked)
        raced, start = time.process_time() - start, time.process_time()
        offers = Offers(asked, Weighing(asked).finish().cuts)
        swaps = [swap for line in offers.candidates.lines() for swap in offers.largest(line)]
        flat = Race(asked.aim.table(asked.deck), {swap: swap.deck for swap in swaps}, UNSEEN)
        flat.finish(Stage(10**9, 3_000 if full else 1_000))
        best = {}
        for entrant in flat.running:
            best.setdefault(entrant.entry.card.name, entrant)
        *top, eleventh = list(best.values())[:11]
        ranked = {swap.card.name for swap in found.swaps}
        listed = sum(each.entry.card.name in ranked for each in top)
        kept = sum(e.entry.card.name in ranked or flat.lead(e, eleventh).is_tie for e in top)
        times = duration(raced), duration(time.process_time() - start)
        yield [name.title(), len(swaps), *times, listed, f"{kept} ({verdict(kept >= KEPT)})"]


def read(listed):
    return deck.read(json.dumps({**listed, "sideSlots": {}}))


def originals(codes):
    return {record.card.original for record in map(CATALOGUE.coded, codes) if record}


def gain_of(before, after, games):
    table = asking(before, 0, 5).aim.table_for_figures(before)
    return table.gain(after, table.heat(UNSEEN, games))


def distinct_purchases(guides):
    """Each XP card once for each investigator: the deck before and after, the card and its cut."""
    seen = set()
    for guide in guides:
        mine = read(guide["before"])
        for purchase in (each for each in guide["purchases"] if each.get("in")):
            held = {card.original: card for card, _ in mine.cards}
            out = (code for each in purchase.get("out", ()) for code in originals([each]))
            cut = [held[code] for code in out if code in held]
            bought = [CATALOGUE.coded(code).card for code in purchase["in"]]
            after = changed(mine, cut, bought)
            if bought[0].level and (mine.front.name, bought[0].label) not in seen:
                seen.add((mine.front.name, bought[0].label))
                yield mine, after, bought[0], cut
            mine = after


def authors_rows(choices, full):
    steps = ((read(each["before"]), read(each["after"])) for each in choices["upgrades"])
    gains = [gain_of(before, after, 3_000) for before, after in steps]
    yield ["Whole steps of a guide", *gaining(gains)]
    gains, losing = [], []
    for mine, after, bought, cut in distinct_purchases(choices["upgrades"]):
        gains.append(gain_of(mine, after, 6_000 if full else 1_500))
        if gains[-1].gain < -gains[-1].error:
            instead = cut[0].label if cut else "no cut"
            losing.append(f"{mine.front.name}: {bought.label} for {instead}")
    yield ["Single purchases, with the author's cut", *gaining(gains)]
    print(f"\nThese clearly lose. {'; '.join(losing)}")


def gaining(gains):
    share = sum(each.gain > 0 for each in gains) / len(gains)
    clear = [sum(sign * each.gain > each.error for each in gains) for sign in (1, -1)]
    return [len(gains), f"{share:.0%} ({verdict(share >= GAINING)})", *clear]


def agreement_rows(choices, full):
    old = [pack.code for pack in all_packs().values() if pack.released < "2025"]
    boxes, agreed = Collection.of(old * 2, CATALOGUE).boxes, ([], [], [])
    known = [d for d in choices["decks"] if d["investigator_code"] in choices["popularity"]]
    for listed in known if full else {d["investigator_code"]: d for d in reversed(known)}.values():
        mine, who = read(listed), listed["investigator_code"]
        bought = originals(listed.get("sideSlots") or ())
        bought |= originals(choices["popularity"][who]["with_xp"]["share"])
        for guide in (g for g in choices["upgrades"] if g["before"]["slots"] == listed["slots"]):
            bought |= originals(guide["after"]["slots"])
        asked = asking(mine, 6, 6, boxes=boxes, effort=1 if full else 0.25)
        *_, found = rankings(asked)
        weakest = Weighing(asked).finish().cuts[:3]
        row = [mine.front.name, ", ".join(card.label for card in weakest)]
        tops = [top_five(rows, found) for rows in (found.rows, found.rows_per_xp)]
        for top, agreeing in zip([*tops, top_five((), found)], agreed, strict=True):
            agreeing += (card.original in bought for card in top)
        marked = ((f"**{c.label}**" if c.original in bought else c.label for c in t) for t in tops)
        yield [*row, *map(", ".join, marked)]
    *shares, flat = (sum(each) / len(each) for each in agreed)
    yield ["All", "", *(f"{share:.0%} ({verdict(share >= AGREEING)})" for share in shares)]
    yield ["With stand-ins as rows of their own", "", f"{flat:.0%}", ""]


def top_five(rows, found):
    """The XP cards of these rows. If they are too few, those of the other swaps follow."""
    swaps = (*(row.swap for row in rows), *found.swaps, *found.also_tried)
    return list(dict.fromkeys(each.card for each in swaps if each.card.level))[:5]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--choices", type=Path)
    parser.add_argument("--full", action="store_true")
    parser.add_argument("--only", choices=("speed", "race", "players"))
    given = parser.parse_args()
    scenario.wait_until_warm()
    if given.only in (None, "speed"):
        header = ["Question", f"First rows (goal {FIRST_ROWS} s)", "In all"]
        report("Starter Agnes, in CPU time on one core", header, speed_rows(given.full))
    if given.only in (None, "race"):
        header = ["Deck", "Swaps", "Race", "Flat run", "Of its top ten, ranked", "With ties"]
        report("The race beside a flat run", header, race_rows(given.full))
    if given.only in (None, "players") and given.choices:
        choices = json.loads(given.choices.read_text("utf-8"))
        header = [
            "Authors' upgrades",
            "Played",
            f"Gain (goal {GAINING:.0%})",
            "Clearly",
            "Clearly lose",
        ]
        report("What authors buy", header, authors_rows(choices, given.full))
        header = ["Deck", "First cuts", "Our top five XP cards by gain", "By gain per XP"]
        report(
            f"For 6 XP. In bold, players buy it (goal {AGREEING:.0%})",
            header,
            agreement_rows(choices, given.full),
        )


if __name__ == "__main__":
    main()
