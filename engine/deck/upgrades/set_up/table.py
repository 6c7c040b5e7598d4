"""The table at which changed decks play for a set-up goal. A game is worth 1 if it is met."""

from dataclasses import replace

import numpy as np

from ....errors import InputError
from ....limits import TooMuchWork
from ...decklist import Deck
from ...play.intervals import Gain
from ...play.pilots.set_up.planning import USUAL
from ...play.set_up import PlayOut, check_playable, gain, outcomes
from ...play.set_up.runner import pilot_for, room_to_play
from ..racing import Heat, Played, Table


class SetUpTable(Table):
    def __init__(self, deck: Deck, play: PlayOut) -> None:
        super().__init__(deck, play)
        self._asked = play
        self._pilot = USUAL if out_of_reach(play) else min(pilot_for(play), USUAL)

    def _play(self, deck: Deck, heat: Heat) -> Played:
        play = replace(self._asked, deck=deck)
        try:
            with room_to_play():
                wins = outcomes(play, heat.games, heat.first, self.deck, self._pilot)
        except InputError as problem:
            if isinstance(problem, TooMuchWork) or not out_of_reach(play):
                raise
            wins = np.zeros(heat.games, bool)
        return Played(wins.astype(np.float32))

    def gain(self, deck: Deck, heat: Heat, over: Deck | None = None) -> Gain:
        return Gain(*gain(*(self.played(d, heat).values > 0 for d in (over or self.deck, deck))))


def out_of_reach(play: PlayOut) -> str:
    """Why the deck can never meet the goal; empty if it can. A purchase may mend that, as
    Charisma does for two allies. It raises what no swap could mend, such as an unknown cost."""
    try:
        check_playable(play)
    except InputError as problem:
        check_playable(replace(play, groups=(replace(play.groups[0], need=0),)))
        return str(problem)
    return ""
