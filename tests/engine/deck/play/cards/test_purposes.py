import pytest

from engine.deck.catalogue import built_in
from engine.deck.play.cards import JOBS, jobs_of


@pytest.mark.parametrize(
    ("name", "jobs"),
    [
        ("Machete", "damage"),  # Its +1 is part of its own attack.
        ("Shrivelling", "damage"),
        ("Flashlight", "clues"),
        ("Magnifying Glass", "clues boost"),
        ("Dr. Milan Christopher", "boost soak economy"),
        ("Emergency Cache", "economy"),
        ("Guts", "boost draw"),
        ("Unexpected Courage", "boost"),
        ("First Aid", "healing"),
        ("Ward of Protection", "cancel"),
        ("Leather Coat", "soak"),
        ("Blinding Light", "damage evasion"),  # It can cost an action, and gives none.
        ("Old Book of Lore", "draw"),
        ("Leo De Luca", "soak actions"),
        ("Quick Thinking", "actions"),
        ("Shortcut", "movement"),
        ("Live and Learn", "cancel"),
        ("Paranoia", ""),
    ],
)
def test_a_cards_jobs_are_those_that_a_player_would_name(name, jobs):
    assert jobs_of(built_in.catalogue().named(name)[0].card) == tuple(jobs.split())


@pytest.mark.slow
def test_every_job_has_cards_and_most_cards_have_a_job():
    bought = [r.card for r in built_in.catalogue() if r.building.xp is not None]
    jobs = [jobs_of(card) for card in bought]
    assert all(sum(job in each for each in jobs) > 30 for job in JOBS)
    assert sum(map(bool, jobs)) > 0.85 * len(jobs)
