"""What an effect or an ability is worth in a usual game of one deck, from its script alone."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from statistics import fmean

import numpy as np

from ....opening_rules import rule_for
from ...cards.filters import Filter, Seen, fits
from ...cards.lines import Conditions, Line, Side, Step, token_bits
from ...cards.vocabulary import quantities, terms, triggers, verbs
from ...cards.vocabulary.terms import NONE
from ...game.bits import nibble
from ...game.library import Library, Written, scope_of
from ...game.state import Ability, CardFacts, Game
from . import usual
from .chances import NO_TEST, Setting, Test
from .mind import INVESTIGATE, SKILL_VALUES, USUAL_CARD, YIELDS, Outlook
from .routine import (
    PEACEFUL,
    Held,
    evasiveness,
    pace_of,
    shared_out,
    standing_boosts,
    testers_in,
    usual_tests,
)

_NO_AMOUNT = (verbs.DISCARD, verbs.LOSE, verbs.RECOVER, verbs.PLAY, verbs.PREVENT)
FINDING = (verbs.DRAW, verbs.SEARCH, verbs.LOOK)
_WAYS_TO_HAND = {terms.DECK_TOP: 0.25, terms.ATTACHED: 0.5}  # the worth of a card that goes there
_AT_STAKE = (1.25, 1.15, 0.7, 0.7)  # by kind of test, beside a usual one
MOST_NEED = 1.3  # of a boost, beside the usual
_BASIC_TESTS = terms.FIGHTING | terms.INVESTIGATING | terms.EVADING  # need no card to be made
_VALUES = np.arange(SKILL_VALUES)
_TO_ENGAGE = 0.25  # of a fighter's rounds, in which an enemy is to be fetched
_RESTRICTED = 0.6  # of the worth of an action
_IN_THE_DECK = 0.5  # of the worth of a card in hand
_ONE_TEST = 0.1  # of the worth of a token that is sealed for the game
_IN_A_PURSE = 0.7  # of the resources that an ability takes, for an investigator who has one
_FUEL = 0.45  # of the cost of a curse, to an investigator whose ability is paid for with curses
_TWO_KEPT = 0.4  # of the worth of an extra token, where two of those revealed count
AFTER_AN_ATTACK = (triggers.ATTACKED, triggers.ATTACK_ENDS)
_OF_AN_ATTACK = (triggers.ATTACK, *AFTER_AN_ATTACK)
_HEALING_YOU = (verbs.HEAL_DAMAGE, verbs.HEAL_HORROR)
_PROMPTS = {  # the triggers that each of these sets off
    verbs.ENEMY_ATTACKS: AFTER_AN_ATTACK,
    verbs.HEAL_DAMAGE: (triggers.HEALED_DAMAGE,),
    verbs.HEAL_HORROR: (triggers.HEALED_HORROR,),
}
_UNSOAKED = 0.65  # of harm, which reaches the investigator
_OF_YOUR_CARDS = (triggers.PLAY_CARD, triggers.COMMIT_CARD, triggers.DISCARD, triggers.EMPTIED)
_AT_PEACE = 0.2  # of the usual enemies, that are about at such a moment
_OUT_OF_REACH = (terms.REMOVED, terms.BONDED, terms.DECK, terms.DECK_BOTTOM)
_SCARCE = (verbs.DISCARD, verbs.DROP_CLUES, verbs.TAKE_DAMAGE, verbs.TAKE_HORROR)
_RIDDANCES = (verbs.EXHAUST_ENEMY, verbs.DISENGAGE, verbs.AUTO_EVADE, verbs.DISMISS, verbs.DEFEAT)


def changes_test(step: Step) -> bool:
    return verbs.FIGHT <= step.verb.number <= verbs.CHANGE_TOKEN


class Estimates:
    def __init__(
        self,
        library: Library,
        game: Game,
        cards: Sequence[int],
        players: int,
        outlooks: Sequence[Outlook],
    ) -> None:
        """`cards` are the deck's, the investigator first. There is an outlook for each scenario."""
        self._finds = [fmean(each.finds[n] for each in outlooks) for n in range(YIELDS)]
        enemy_health = fmean(each.enemy_health for each in outlooks)
        tests = usual_tests(min(enemy_health / 3.3, 0.7))
        self._harm = fmean(o.damage for o in outlooks), fmean(o.horror for o in outlooks)  # a round
        self._attacks = fmean(each.attacks for each in outlooks)
        self._library, self._game, self.you = library, game, cards[0]
        self._weaknesses = {each.card.plays_as for each in library.playables if each.card.weakness}
        self._seen = [Seen(p.card, p.script.uses_kind, p.encounter) for p in library.playables]
        skills = [nibble(game.cards[cards[0]].icons, skill) for skill in range(4)]
        enemies = min(0.1 + 0.9 * enemy_health / usual.ENEMY_HEALTH, 1.6)
        self.setting = Setting(skills, [self._seen[card] for card in cards[1:]], players, enemies)
        starting = rule_for(library.playables[cards[0]].card).starts_in_play
        self._exhausting = [  # each with the chance that it is in play
            (seen, 1 if seen.card.permanent or seen.card.plays_as in starting else 0.25)
            for seen, card in zip(self.setting.cards, cards[1:], strict=True)
            if any(ability.exhausts for _, ability, _ in self.abilities(card))
        ]
        self._starting = starting
        at_will = (w for _, a, w in self.abilities(cards[0]) if a.trigger == triggers.IN_TURN)
        self._readying = [s for w in at_will for s in w.side.steps if s.verb.number == verbs.READY]
        own = [step for *_, written in self.abilities(cards[0]) for step in written.side.steps]
        self.own_steps = own  # the investigator's
        lent = (step for step in own if step.verb.number == verbs.ACTIONS and step.only)
        self._has_purse = any(step.verb.number == verbs.DIVERT for step in own)
        self._lent = [step for step in lent if step.cards or not step.only & _BASIC_TESTS]
        costs = (step for *_, written in self.abilities(cards[0]) for step in written.line.costs)
        burnt = (step.tokens for step in costs if step.verb.number == verbs.REMOVE_TOKENS)
        self._burns_curses = any(tokens >> terms.CURSE & 1 for tokens in burnt)
        self._passes = np.mean([each.passes for each in outlooks], 0).reshape(4, -1)
        added = [
            step
            for card in cards
            for _, _, written in self.abilities(card)
            for step in written.line.costs + written.line.steps
            if step.verb.number == verbs.ADD_TOKENS
        ]
        self.setting.blessings = {
            token: min(0.35 * sum(step.tokens >> token & 1 for step in added), 4)
            for token in (terms.BLESS, terms.CURSE)
        }
        deck = [Held(self._seen[c], [each[1:] for each in self.abilities(c)]) for c in cards]
        self.setting.tests = shared_out(tests, skills, deck)
        self.setting.testers = list(testers_in(deck))
        self._standing = standing_boosts(self.setting, deck)
        self._pace = pace_of(tests[INVESTIGATE])
        self._pace[triggers.EVADE] = evasiveness(self.setting, own)
        activated = [
            self._seen[card]
            for card in cards[1:]
            if any(a.actions and a.kinds & terms.ACTIVATING for _, a, _ in self.abilities(card))
        ]
        at_peace = replace(self.setting, enemies=_AT_PEACE * enemies)
        # Some triggers tell how things stand.
        self._settings = dict.fromkeys(PEACEFUL, at_peace)
        self._settings |= dict.fromkeys(_OF_YOUR_CARDS, replace(self.setting, strangers=0))
        attacked = replace(self.setting, fixed={quantities.IN_TURN: 0.2})
        self._settings |= dict.fromkeys(_OF_AN_ATTACK, attacked)
        self._settings[triggers.ACTIVATE] = Setting(skills, activated, players, enemies, 0)
        self.brought: dict[str, float] = {}  # what each bonded card is worth in hand, by its code
        self.answers: dict[int, float] = {}  # what the investigator makes of each verb's effect
        self.answers = {verb: self._answer(cards[0], verb) for verb in _PROMPTS}

    def _answer(self, you: int, verb: int) -> float:
        answers = (w for _, ability, w in self.abilities(you) if ability.trigger in _PROMPTS[verb])
        return max((self.steps_worth(each.side.steps, you) for each in answers), default=0)

    def facts(self, card: int) -> CardFacts:
        return self._game.cards[card]

    def abilities(self, card: int) -> list[tuple[int, Ability, Written]]:
        facts = self.facts(card)
        numbers = range(facts.first_ability, facts.last_ability)
        return [(n, self._game.abilities[n], self._library.written[n]) for n in numbers]

    def is_among(self, card: int, wanted: Filter) -> bool:
        return fits(self._seen[card], wanted)

    def is_readied(self, card: int) -> bool:
        """By the investigator, who would ready a card that starts in play before any other."""
        is_there = self._seen[card].card.plays_as in self._starting
        return is_there and any(self.is_among(card, step.cards) for step in self._readying)

    def amount(self, step: Step, test: Test = NO_TEST) -> float:
        mean = min(self.setting.mean_of(step.amount, test), step.most)
        if step.amount.base == terms.ALL and step.verb.number not in (verbs.SEARCH, verbs.LOOK):
            mean = 3 - step.spare if step.verb.number in _NO_AMOUNT else 2
            mean = usual.MEANS[quantities.COMMITTED] if step.source == terms.COMMITTED else mean
        if step.verb.number == verbs.DISCOVER and mean > 1:
            return self._finds[min(round(mean), YIELDS - 1)]
        if step.verb.number == verbs.DEAL:
            return min(mean, 1.5 + mean / 3)
        if step.verb.number in _HEALING_YOU:
            return min(mean, 1 + usual.STAY * _UNSOAKED * self._harm[healed_by(step)[0]])
        if step.verb.number in (verbs.SEAL, verbs.REMOVE_TOKENS):
            return min(mean, self.setting.in_bag(step.tokens))
        return min(mean, 2) if step.verb.name.startswith("prevent") else mean

    def price(self, step: Step, card: int) -> tuple[float, float]:
        """What does not go by its amount, and the worth of each of that."""
        verb, setting = step.verb.number, self.setting
        unit = usual.PRICES.get(verb, 0)
        if verb in (verbs.SEARCH, verbs.LOOK):
            hits = setting.share(step.cards) * min(self.amount(step), 22)
            found = min(step.take, hits if step.take > 1 else hits / (1 + 0.45 * hits) * 1.1)
            each = USUAL_CARD + 0.045 * min(hits, 5) + 0.15 * bool(step.cards)
            if step.to == terms.COMMITTED:
                each = 0.3 + each * (step.flags & terms.RETURNS != 0)
            each *= _WAYS_TO_HAND.get(step.to, 1)
            return found * (each + (usual.ACTION + 0.1) * (step.to == terms.PLAY)), 0
        if verb in (verbs.ADD_TOKENS, verbs.REMOVE_TOKENS, verbs.SEAL):
            if step.tokens & ~token_bits("bless|curse"):
                each = 1.2 if step.tokens >> terms.AUTO_FAIL & 1 else _sealing(step.tokens)
                return 0, each * (_ONE_TEST if self.facts(card).type == terms.SKILL else 1)
            unit = usual.TOKENS["curse" if step.tokens >> terms.CURSE & 1 else "bless"]
            unit *= _FUEL if unit < 0 and self._burns_curses else 1
            unit *= usual.SHARED_TOKENS if setting.players > 1 else 1
            return 0, unit if verb == verbs.ADD_TOKENS else -unit
        if verb == verbs.REVEAL_EXTRA and step.take > 1:
            return 0, _TWO_KEPT * unit
        if verb == verbs.LAST:
            return self.lasting_worth(step, card, tests=False), 0
        is_suffered = self._library.playables[card].encounter and verb != verbs.ENEMY_ATTACKS
        if verb in self.answers and not is_suffered:  # harm is sought only from your own cards
            return self.answers[verb], unit
        if verb in usual.FETCHING and not self._library.playables[card].encounter:
            return 0, usual.FETCHING[verb]
        if verb == verbs.HELP:
            return 0, unit * (setting.players > 1)
        if verb == verbs.ACTIONS and step.only == terms.ENGAGING:
            return 0, _TO_ENGAGE * unit * max(setting.enemies - _AT_PEACE, 0)
        if verb == verbs.ACTIONS and step.only:
            return 0, unit * self._use_of_action(step)
        if verb == verbs.READY:
            there = (chance for seen, chance in self._exhausting if fits(seen, step.cards))
            return 0, unit * min(sum(there), 1)
        if verb == verbs.PLAY and step.until:
            return 0, 0.3 * unit
        if verb == verbs.PLAY:
            return 0, 0.7 * (unit + min(setting.mean_of(step.off), 3) * usual.RESOURCE)
        if verb == verbs.BRING and step.card in self._weaknesses:
            return 0, -usual.WEAKNESS
        if verb == verbs.BRING and step.card in self.brought and step.to != terms.PLAY:
            return 0, self.brought[step.card] * (_IN_THE_DECK if step.to == terms.DECK else 1)
        if verb == verbs.RECOVER and step.to in _OUT_OF_REACH:
            return 0, 0
        if verb in (verbs.PUT_THIS, verbs.PUT_SUBJECT):
            buried = verb == verbs.PUT_SUBJECT and step.to == terms.ATTACHED
            return 0.3 * (step.to in (terms.HAND, terms.DRAWN)) - 0.3 * buried, 0
        return 0, -unit if verb == verbs.DISCARD and "treachery" in str(step.cards) else unit

    def purse_pays(self, ability: Ability, written: Written) -> float:
        """What is saved of its usual cost, where resources in a purse would be lost unspent."""
        if not self._has_purse or ability.plays_card or ability.forced:
            return 0
        lost = (step for step in written.line.costs if step.verb.number == verbs.LOSE)
        return _IN_A_PURSE * usual.RESOURCE * (ability.pays + sum(map(self.amount, lost)))

    def _use_of_action(self, step: Step) -> float:
        """Beside a free one, of an action that is restricted. An investigation goes by its odds."""
        use = _RESTRICTED * (min(3 * self.setting.share(step.cards), 1) if step.cards else 1)
        if step.only & terms.INVESTIGATING:
            tests = [(t, rate) for t, rate in self.setting.tests.items() if t.kind == INVESTIGATE]
            passed = sum(rate * self._chance_in(test) for test, rate in tests)
            return max(min(passed / usual.PASSES, 1), use * (step.only != terms.INVESTIGATING))
        return use

    def lasting_worth(self, step: Step, card: int, tests: bool) -> float:
        """Of the lines that it sets going: those that change tests, or all the others."""
        rounds = {terms.TEST: 0.35, terms.GAME: usual.ROUNDS_LEFT}.get(step.until, 0.9)
        worth = 0.0
        for _, ability, written in self.abilities(card):
            is_lasting = scope_of(written.line) == quantities.LASTING
            steps = [s for s in written.side.steps if s.verb.number != verbs.LAST]
            steps = [s for s in steps if is_lasting and changes_test(s) == tests]
            each = self.steps_worth(steps, card) * (written.line.how != "constant" or tests)
            each = max(each - usual.ACTION * ability.actions, min(each, 0))
            each *= self.need_of_boost(written.line.conditions, steps) if tests else 1
            worth += rounds * each * max(self.times(ability, written), 0.7 * bool(steps))
        return worth

    def need_of_boost(self, conditions: Conditions, steps: Sequence[Step]) -> float:
        """Beside the usual: a skill that passes already gains little, as does one that cannot."""
        if not steps or any(s.verb.number not in (verbs.BOOST, verbs.DIFFICULTY) for s in steps):
            return 1
        step, gained, tests = steps[0], 0.0, 1e-9
        size = min(max(round(abs(self.amount(step))), 1), 5)
        for test, rate in self.setting.tests.items():
            rate *= self.setting.chance(conditions + step.conditions, test)
            more = step.covers(test.skill) * self.need_in(test, size)
            gained, tests = gained + rate * more, tests + rate
        return min(gained / tests, MOST_NEED)

    def usual_need(self) -> float:
        """Of a point of any skill, in a test of this deck's."""
        tests = self.setting.tests
        return sum(rate * self.need_in(test, 2) for test, rate in tests.items()) / sum(
            tests.values()
        )

    def need_in(self, test: Test, size: int) -> float:
        """What each of so many points of skill gains in this test, beside a usual one."""
        gained = self._chance_in(test, size) - self._chance_in(test)
        return gained * _AT_STAKE[test.kind] / size / usual.PASSES_A_POINT

    def _chance_in(self, test: Test, more: int = 0) -> float:
        value = max(self.setting.skills[test.skill] + self._standing[test], 0) + more
        return float(np.interp(value, _VALUES, self._passes[test.kind]))

    def steps_worth(self, steps: Sequence[Step], card: int, test: Test = NO_TEST) -> float:
        total = 0.0
        for step in (each for each in steps if not is_moot(each, steps)):
            fixed, unit = self.price(step, card)
            chance = self.setting.chance(step.conditions, test)
            if test == NO_TEST:
                chance = max(chance, self._chance_in_tests(step.conditions))
            total += chance * (fixed + unit * self.amount(step, test) * _applies(step))
        return total

    def _chance_in_tests(self, conditions: Conditions) -> float:
        tests = self.setting.tests
        shares = (rate * self.setting.chance(conditions, test) for test, rate in tests.items())
        return sum(shares) / sum(tests.values()) if conditions else 1

    def times(self, ability: Ability, written: Written) -> float:
        """How often in a round it could be used."""
        line, trigger = written.line, ability.trigger
        in_test = trigger in usual.TEST_SHARES or line.how == "constant"
        setting = self._settings.get(trigger, self.setting)
        times = usual.RATES.get(trigger, 0) * setting.chance(line.conditions)
        times *= self._pace.get(trigger, 1)
        if in_test:
            times = sum(self.setting.tests.values()) * usual.TEST_SHARES.get(trigger, 1)
            times *= self._chance_in_tests(line.conditions)
            times /= usual.TEST_SHARES.get(trigger, 1) if asks_outcome(line.conditions) else 1
        if trigger in _OF_AN_ATTACK:
            times *= self._attacks
        elif triggers.SPAWN <= trigger <= triggers.EVADE:
            times *= self.setting.enemies
        elif ability.needs_enemy or _is_aimed_at_enemies(written.side):
            times *= 0.45 * self.setting.enemies
        if trigger == triggers.IN_TURN and asks_lasting(line.conditions):
            times *= usual.STILL_LASTS
        times *= self.payable(line.costs)
        if ability.pays:
            times = min(times, 1.0 / ability.pays)
        steps = written.side.steps + written.side.riders * (not ability.kinds & _BASIC_TESTS)
        if healed := [self._harm[kind] for step in steps for kind in healed_by(step)]:
            is_yours = any(step.verb.number in _HEALING_YOU for step in steps)
            times = min(times, max(healed) * (_UNSOAKED if is_yours else 1))
        if any(c.verb.number in _SCARCE for c in line.costs) or any(map(_takes_back, line.steps)):
            times = min(times, 0.5)
        if trigger == triggers.REVEAL and any(map(changes_test, written.side.steps)):
            times *= 0.35 if not line.conditions and not ability.forced else 1
            if setting.outcome(line.conditions)[:2] == (0, 0):  # at a tie, a point always tells
                times /= usual.PASSES_A_POINT
        once_a_round = ability.exhausts or (ability.limit and ability.span >= terms.PHASE)
        most = max(ability.limit, 1)
        return min(times, most * times / (0.4 * most + 0.6 * times)) if once_a_round else times

    def payable(self, costs: Iterable[Step]) -> float:
        """The chance that there are the tokens or the assets that these costs take."""
        chance = 1.0
        for cost in costs:
            verb, amount = cost.verb.number, self.setting.mean_of(cost.amount)
            if verb in (verbs.REMOVE_TOKENS, verbs.SEAL) and cost.amount.base != terms.ALL:
                chance *= min(self.setting.in_bag(cost.tokens) / max(amount, 1), 1) ** 2
            elif verb in (verbs.DRAIN, verbs.EXHAUST) and cost.cards:
                chance *= min(6 * self.setting.share(cost.cards), 1)
            elif verb == verbs.DISCARD and cost.cards and cost.source in (NONE, terms.HAND):
                chance *= min(2 * self.setting.share(cost.cards), 1)
        return chance

    def action_cost(self, ability: Ability, card: int) -> float:
        lent = (s for s in self._lent if s.only & ability.kinds and self.is_among(card, s.cards))
        return usual.ACTION * max(ability.actions - 0.9 * any(lent), 0)

    def life(self, card: int) -> float:
        """The rounds for which it stays in play before it must leave of its own accord."""
        rate, stays, facts = 0.0, 1.0, self.facts(card)
        runs_out, uses = facts.discard_when_empty, max(facts.uses, 1)
        for _, ability, written in self.abilities(card):
            is_own = scope_of(written.line) != quantities.MINE
            is_bound = ability.forced and is_own and not is_hired(facts, written.line)
            for step in written.side.steps + written.side.riders if is_bound else ():
                if step.verb.number == verbs.PUT_THIS and step.to != terms.PLAY:
                    chance = self.setting.chance(step.conditions)
                    if ability.trigger == triggers.ENTERS_PLAY:
                        stays *= 1 - chance
                    elif ability.zone == terms.PLAY:
                        rate += chance * self.times(ability, written)
                elif step.verb.number == verbs.ADD_USES and step.amount.base < 0 and runs_out:
                    spent = self.setting.chance(step.conditions) * self.times(ability, written)
                    rate += spent / uses
        return stays / max(rate, 0.01)

    def finding(self, ability: Ability, written: Written) -> float:
        """The part of its worth that comes of cards from the deck."""
        steps = [step for step in written.side.steps if step.verb.number in FINDING]
        return self.steps_worth(steps, written.card)

    def look_at(self, card: int) -> float:
        """From now on, `uses` and `sealed` are this card's. Returns its uses."""
        setting = self.setting
        setting.means.clear()  # in place, for the settings that share it, as is the next
        setting.one_more.clear()
        uses = max(setting.mean_of(self._library.playables[card].script.uses), 0)
        steps = (step for *_, written in self.abilities(card) for step in written.side.steps)
        sealed = [self.amount(step) for step in steps if step.verb.number == verbs.SEAL]
        setting.means[quantities.FROM_ATTACK] = min(self._attacks / usual.RATES[triggers.HARM], 0.7)
        setting.means |= {quantities.USES: 0.5 + 0.6 * uses, quantities.SEALED: max(sealed or [0])}
        return uses


def is_hired(card: CardFacts, line: Line) -> bool:
    """Whether the line keeps an asset in play for as long as you pay."""
    done = [[step.verb.number for step in side.steps] for side in line.sides]
    return card.type == terms.ASSET and sorted(done) == sorted([[verbs.LOSE], [verbs.PUT_THIS]])


def _is_aimed_at_enemies(side: Side) -> bool:
    return bool(side.steps) and "enemy" in side.steps[0].verb.marks


def _takes_back(step: Step) -> bool:
    return step.verb.number == verbs.RECOVER and step.source == terms.ATTACHED


def asks_lasting(conditions: Conditions) -> bool:
    asked = (group[0].left.quantity for group in conditions if not group[0].negated)
    return any(word and word.number == quantities.LASTING for word in asked)


def is_moot(step: Step, steps: Sequence[Step]) -> bool:
    """Whether another step does all that this one does to an enemy, and more."""
    if step.verb.number not in _RIDDANCES:
        return False
    stronger = _RIDDANCES[_RIDDANCES.index(step.verb.number) + 1 :]
    return any(s.verb.number in stronger and s.conditions == step.conditions for s in steps)


def healed_by(step: Step) -> tuple[int, ...]:
    """The kinds of harm that it heals: 0 for damage, and 1 for horror."""
    verb, own = step.verb.number, (verbs.DAMAGE_THIS, verbs.HORROR_THIS)
    if verb in own:
        return (own.index(verb),) if step.amount.base < 0 else ()
    return {verbs.HEAL_DAMAGE: (0,), verbs.HEAL_HORROR: (1,), verbs.HEAL_ASSET: (0, 1)}.get(
        verb, ()
    )


def _applies(step: Step) -> float:
    return 0.5 if step.flags & terms.UP_TO else 1.2 if step.flags & terms.EACH else 1


def asks_outcome(conditions: Conditions) -> bool:
    asked = (each.left.quantity for group in conditions for each in group)
    return any(word and word.number >= quantities.SUCCEEDED for word in asked)


def _sealing(tokens: int) -> float:
    """The worth of having the worst of these out of the bag."""
    return 0.5 if tokens & ~token_bits("+1|0|-1|elder_sign|bless") else -0.5
