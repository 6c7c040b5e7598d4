"""Each card as the pilot sees it, worked out from its script. No card is known by name."""

from collections.abc import Sequence
from math import exp, inf, log2

from .....limits import checkpoint
from ...cards.lines import ONE, Side, Step
from ...cards.vocabulary import quantities, terms, triggers, verbs
from ...cards.vocabulary.terms import NONE
from ...game.bits import nibble
from ...game.library import BASIC_ACTIONS, Library, Written, scope_of
from ...game.state import Ability, CardFacts, Game
from . import lessons, usual
from . import mind as parts
from .committing import add_committing, committed_worth, is_of_committing, reach_of_icons
from .enemies import add_enemy_line
from .estimates import FINDING, Estimates, healed_by, is_hired
from .mind import (
    FIGHT,
    INVESTIGATE,
    AbilityView,
    EffectView,
    Mind,
    Outlook,
    Profile,
    Way,
)
from .plight import price_relief
from .repertoire import is_a_way, repertoire
from .routine import SKILLS, share_not_replaced
from .standing import add_constant, add_exhausting, add_per_use, add_sparing
from .synergy import promise_of, recharges_in, service_of, thrift_of, uses_to_come, wants_of
from .tuned import weights_for
from .views import add_views
from .ways import usual_worth
from .weapons import rank_weapons

_ARRIVING = (triggers.ENTERS_PLAY, triggers.PLAY_CARD)
_MOVING_ON = (triggers.MOVE, triggers.ARRIVE)
_HURTING = (verbs.FIGHT, verbs.DEAL, verbs.DEFEAT)
RELOADS = 0.07  # a round, that are counted on for a card which an action reloads
SPARE_ACTION = 0.33  # what each then costs
BEST_MOMENT = 0.25  # more that a use does, for each doubling of the moments to choose from
SECOND_FINDER = 0.5  # of the worth of a card that finds others, beside a copy that does already
WAGES = 1.4  # times the usual price of resources that are due every round, needed or not
FAIR_OUTLET = 0.21  # what a usual ability makes of a resource
KEEN_OUTLET = 1.5  # times what a boost makes beyond that, since it is used at the best moments
OWN_OUTLET = 1.0  # resources a round, that go to boosting a card's own tests
UNWANTED_HORROR = 0.5  # of all that comes, to an investigator whose ability it sets off
COMMITTED_WELL = 1.4  # times the worth of its icons, for a card that is committed when it tells
ANY_CARD = 0.08  # in hand, for the use that it may turn out to have
WAITS = 3.0  # rounds, for the moment to play an event
LINGERS = 2.5  # rounds, for a treachery


class Appraisal:
    """`mind` has a view of every card in the library, in the setting of one deck."""

    def __init__(
        self,
        library: Library,
        game: Game,
        cards: Sequence[int],
        players: int,
        role: str,
        outlooks: Sequence[Outlook],
    ) -> None:
        """`cards` are the deck's, the investigator first. There is an outlook for each scenario."""
        self._library, self._game = library, game
        self._guess = Estimates(library, game, cards, players, outlooks)
        self._setting = self._guess.setting
        self._recharges = recharges_in(self._guess, cards)
        self._role = lessons.role_met(self._setting.enemies)
        assets = [card for card in cards[1:] if game.cards[card].type == terms.ASSET]
        self._wants = list(wants_of(self._guess, assets))
        self.words: dict[int, frozenset[str]] = {}  # of each card, which its lessons go by
        self.mind = Mind(
            weights_for(role),
            ways=[Way(kind, 1 << s, s) for kind, s in enumerate(SKILLS[:3])],
        )
        self.mind.weights.icons *= reach_of_icons(self._guess)
        self.mind.leanings, self.mind.by_harm = lessons.leanings(), [0.0] * 8
        if any(
            a.trigger == triggers.TOOK_HORROR for _, a, _ in self._guess.abilities(self._guess.you)
        ):
            self.mind.horror_soaked = UNWANTED_HORROR
        self.mind.abilities = [AbilityView() for _ in game.abilities]
        self.mind.effects = [EffectView() for _ in game.effects]
        for number in range(len(BASIC_ACTIONS)):
            add_views(
                self.mind, self._guess, number, game.abilities[number], library.written[number]
            )
        self.mind.boosts = [0.0] * 16 * len(game.cards)
        bonded = self._appraise_bonded()
        self.mind.profiles = [bonded.get(n) or self._profile(n) for n in range(len(game.cards))]
        self.mind.strikes = sum(self.mind.profiles[card].strikes for card in cards) / len(cards)
        rank_weapons(self.mind, self._setting, game.cards, cards[1:])
        price_relief(self.mind, self._guess, game.cards, cards)

    def _appraise_bonded(self) -> dict[int, Profile]:
        """The events and skills that other cards bring come first, for those others to go by."""
        steps = (step for written in self._library.written for step in written.line.steps)
        codes, profiles = {s.card for s in steps if s.verb.number == verbs.BRING}, {}
        for card, facts in enumerate(self._game.cards):
            code = self._library.playables[card].card.plays_as
            if code in codes and facts.type in (terms.EVENT, terms.SKILL):
                profiles[card] = profile = self._profile(card)
                played = profile.played - usual.RESOURCE * max(facts.cost, 0)
                committed = profile.icons * COMMITTED_WELL * self._guess.usual_need()
                self._guess.brought[code] = max(played, committed, ANY_CARD)
        return profiles

    def _profile(self, card: int) -> Profile:
        checkpoint()  # a whole pool takes a fifth of a second
        facts, profile = self._game.cards[card], Profile(uses=self._guess.look_at(card))
        profile.slot_kinds = sum(bool(nibble(facts.slots, n)) << n for n in range(terms.SLOT_KINDS))
        profile.first_way = len(self.mind.ways)
        profile.thrift = 0 if facts.weakness else thrift_of(self._guess, card)
        boosts, sharing = [0.0] * 16, dict[object, tuple[float, float]]()
        abilities, testing = self._guess.abilities(card), []
        for number, ability, written in abilities:
            add_views(self.mind, self._guess, number, ability, written)
        for number, ability, written in abilities:
            view = self.mind.abilities[number]
            profile.rescue = number if view.rescues else profile.rescue
            if ability.plays_card and ability.trigger == triggers.FAILURE and ability.test == NONE:
                profile.on_failure = number
            profile.strikes |= _is_an_attack_event(ability, written.side)
            profile.has_stakes |= view.in_stakes
            profile.ousts |= view.ousts
            profile.sheds_doom |= _sheds_doom(ability, written.side)
            profile.exhausts |= bool(ability.exhausts)
            profile.sells_boost |= view.boost > 0 and ability.trigger == triggers.TEST
            profile.takes_resources |= ability.pays > 0 and not ability.actions
            if ability.pays and view.boost and scope_of(written.line) == quantities.MINE:
                profile.outlets = OWN_OUTLET  # at no price, since its way has the gain
            if facts.type == terms.ENEMY:
                add_enemy_line(profile, self._guess, self._game, ability, written)
            if view.ousts or scope_of(written.line) in (quantities.MINE, quantities.LASTING):
                continue
            if is_of_committing(ability):
                add_committing(profile, self._guess, ability, written)
            elif written.line.how == "constant" and ability.zone == terms.PLAY:
                add_constant(self.mind, self._guess, profile, boosts, ability, written)
            elif ability.trigger != triggers.REVELATION and not ability.plays_card:
                if is_a_way(ability, written):
                    testing.append((ability, written))
                else:
                    self._add_ability(profile, sharing, number, ability, written)
        if testing and (reloaded := self._reload_of(card)):
            profile.new_uses += RELOADS * reloaded
            profile.refill_cost = SPARE_ACTION / reloaded
        is_weapon = any(ability.kinds & terms.FIGHTING for ability, _ in testing)
        if profile.uses and not (facts.discard_when_empty or is_weapon):  # no fight waits for uses
            profile.new_uses += uses_to_come(self._guess, card, self._recharges)
        uses = 99 if facts.refill else profile.uses + usual.STAY * profile.new_uses
        self.mind.ways += repertoire(self._guess, testing, uses)
        for way in self.mind.ways[profile.first_way :]:
            way.side -= profile.refill_cost * way.spends
        if facts.type == terms.ASSET:
            add_exhausting(self._guess, card, boosts)
            profile.a_round += service_of(self._guess, card, facts.slots, self._wants)
        profile.life = self._guess.life(card)
        profile.rounds = max(profile.life, usual.STAY)
        staying = profile.life / profile.rounds
        profile.a_round = (profile.a_round + sum(worth for worth, _ in sharing.values())) * staying
        profile.finding = sum(finding for _, finding in sharing.values()) * staying
        profile.beside_twin *= SECOND_FINDER if profile.finding else 1
        boosts = [each * staying for each in boosts]
        effects = (
            self._game.effects[n]
            for _, a, _ in abilities
            for n in range(a.first_effect, a.last_effect)
        )
        profile.seeks = next((each.filter for each in effects if each.verb in FINDING), NONE)
        profile.last_way = len(self.mind.ways)
        ways = self.mind.ways[profile.first_way :]
        paces = ((usual_worth(w, self._setting.skills) * w.share, w.spends >= 1) for w in ways)
        profile.pace, profile.runs_out = max(paces, default=(0, False))
        kinds = {way.kind for way in ways}
        profile.jobs = sum(1 << kind for kind in kinds)
        profile.is_a_tool = bool(kinds) and not (any(boosts) or profile.damage or profile.clues)
        kinds |= {at // 4 for at, boost in enumerate(boosts) if boost}
        profile.touches = sum(1 << kind for kind in kinds)
        profile.touches |= bool(profile.damage) << FIGHT | bool(profile.clues) << INVESTIGATE
        profile.has_chore = any(
            a.actions and not a.plays_card and a.test == NONE for _, a, _ in abilities
        )
        self.mind.boosts[16 * card : 16 * card + 16] = boosts
        if any(boosts) and not ways and card != self._guess.you:
            profile.work_trust *= share_not_replaced(self._setting.tests, boosts)
            profile.fight_promise = promise_of(self._guess, boosts, FIGHT)
            profile.clue_promise = promise_of(self._guess, boosts, INVESTIGATE)
        self._add_use_price(profile, card)
        self._add_one_offs(profile, card, sum(boosts))
        if facts.type != terms.INVESTIGATOR:
            profile.icons = committed_worth(self._guess, card, facts)
        if (
            not (facts.weakness or self._library.playables[card].encounter)
            and card != self._guess.you
        ):
            lines = [written[:2] for *_, written in abilities]
            printed = self._library.playables[card].card
            words = self.words[card] = lessons.card_words(printed, lines, self._role)
            lessons.correct(profile, facts.type, words)
        profile.aspects = _aspects_of(profile, facts)
        return profile

    def _reload_of(self, card: int) -> float:
        """The uses that an action can put on it."""
        sides = (w.side for _, a, w in self._guess.abilities(card) if a.actions and a.test == NONE)
        adding = (s for side in sides for s in side.steps if s.verb.number == verbs.ADD_USES)
        return max((self._guess.amount(step) for step in adding), default=0)

    def _add_ability(
        self,
        profile: Profile,
        sharing: dict[object, tuple[float, float]],
        number: int,
        ability: Ability,
        written: Written,
    ) -> None:
        line, side, card = written
        facts, trigger = self._game.cards[card], ability.trigger
        worth = self.mind.abilities[number].worth - self._guess.action_cost(ability, card)
        worth *= WAGES if is_hired(facts, line) else 1
        worth, times = (
            worth if ability.forced else max(worth, 0),
            self._guess.times(ability, written),
        )
        own = {step.verb.number: step for step in line.costs + side.steps if not step.conditions}
        leaves = verbs.PUT_THIS in own and own[verbs.PUT_THIS].to != terms.PLAY
        wears = [own[v] for v in (verbs.DAMAGE_THIS, verbs.HORROR_THIS) if v in own]
        if facts.type == terms.EVENT and ability.forced and trigger in _MOVING_ON:
            profile.is_left_behind |= leaves and len(own) == 1
        if not ability.forced and ability.zone == terms.PLAY and any(map(_eats_a_card, line.costs)):
            gross = self.mind.abilities[number].worth - usual.PRICES[verbs.DISCARD]
            profile.fodder = max(profile.fodder, gross - self._guess.action_cost(ability, card))
        if verbs.DISCOVER in own and worth > 0 and not ability.actions:
            profile.free_clues += self._guess.amount(own[verbs.DISCOVER]) * times
        if verbs.ADD_USES in own and ability.zone == terms.PLAY and not ability.actions:
            added = max(self._guess.amount(own[verbs.ADD_USES]), 0)
            profile.new_uses += added * times
            if added and not ability.forced:
                profile.refill_cost = max(-self.mind.abilities[number].worth, 0) / added
        if ability.zone == terms.PLAY:
            most = profile.uses / ability.spends if ability.spends else inf
            add_sparing(profile, self._guess, side, 1 if leaves else min(usual.STAY * times, most))
        is_once = trigger == triggers.GAME_END or (ability.forced and leaves and worth < 0)
        if ability.zone == terms.HAND and is_once:
            profile.unplayed += worth
        elif ability.zone == terms.HAND:
            ban = own.get(verbs.FORBID)
            banned = min(3 * self._setting.share(ban.cards), 1) if ban else 0
            profile.held += min(worth, 0) * times - usual.BAN * banned
            if ban and ban.only & terms.PLAYING and ban.cards:
                profile.is_playable &= not self._guess.is_among(card, ban.cards)
        elif scope_of(line) == quantities.THIS and trigger in _ARRIVING:
            profile.seals |= own[verbs.SEAL].tokens if verbs.SEAL in own else 0
            profile.lasts_on_entering = own[verbs.LAST].until if verbs.LAST in own else 0
            is_turns = any(step.verb.number == verbs.ACTIONS for step in side.steps)
            profile.on_entering += worth * (0.5 if is_turns else 0.8) * bool(ability.sides)
            profile.finding_once += (
                0.8 * self._guess.finding(ability, written) * bool(ability.sides)
            )
        elif scope_of(line) == quantities.THIS and facts.type != terms.ENEMY:
            again = max(facts.health, facts.sanity) if trigger == triggers.ASSET_DAMAGED else 1
            profile.in_store += 0.45 * worth * again * bool(ability.sides)
        elif trigger in (triggers.GAME_END, triggers.SET_UP):
            profile.in_store += worth * (trigger == triggers.GAME_END)
        elif leaves or ability.span == terms.GAME:
            is_for_an_enemy = ability.needs_enemy or trigger == triggers.SPAWN
            comes = min(self._setting.enemies, 1) if is_for_an_enemy else 1
            stored = max(profile.in_store, 0.6 * worth * comes)
            profile.in_store = stored if worth > 0 else profile.in_store
        elif any(step.amount.base > 0 for step in wears) and not ability.forced:
            room = facts.health if verbs.DAMAGE_THIS in own else facts.sanity
            profile.in_store = max(profile.in_store, worth * min(room, usual.MOMENTS * times))
        elif verbs.RELEASE in own and not ability.forced:
            sealed = self._setting.means[quantities.SEALED]
            profile.in_store = max(profile.in_store, worth * min(sealed, 6 * times))
            profile.sealed = sealed if profile.seals else 0
        elif ability.spends and worth >= 0:
            spends = min(ability.spends, 3)
            moments = min(usual.MOMENTS * times * spends / max(profile.uses, 1), 8)
            is_picked = self.mind.abilities[number].changes_test and not facts.refill
            worth *= 1 + BEST_MOMENT * log2(max(moments, 1)) * is_picked
            add_per_use(profile, facts, worth / spends, times * spends)
            if ability.actions:
                profile.heals |= sum({1 << kind for s in side.steps for kind in healed_by(s)})
        else:
            key = "exhaust" if ability.exhausts else "pay" if ability.pays else line
            finding = min(self._guess.finding(ability, written), max(worth, 0))
            sharing[key] = max(sharing.get(key, (-9, 0)), (worth * times, finding * times))
            if verbs.GAIN in own and not (ability.actions or line.costs):
                profile.income += times * max(self._guess.amount(own[verbs.GAIN]) - ability.pays, 0)
            if ability.pays and not ability.forced and not ability.actions:
                gross = self.mind.abilities[number].worth / ability.pays + usual.RESOURCE
                outlet = times * ability.pays * min(max(gross / usual.RESOURCE, 0), 1.5)
                profile.outlets += outlet / (1 + bool(profile.outlets))
                keen = KEEN_OUTLET * self.mind.abilities[number].changes_test
                price = self.mind.weights.outlet + keen * max(gross - FAIR_OUTLET, 0)
                profile.outlet_price = max(profile.outlet_price, price)
            is_lent = self._guess.action_cost(ability, card) < usual.ACTION * ability.actions
            profile.beside_twin *= not (is_lent or (ability.pays and not ability.exhausts))
            profile.beside_twin *= verbs.BRING not in own  # the first brings all that there are

    def _add_use_price(self, profile: Profile, card: int) -> None:
        """What a use is kept for. Where uses are a debt, spending one is a gain."""
        ways = [way for way in self.mind.ways[profile.first_way :] if way.spends]
        profile.use_price = max([0.5 * profile.a_use, *map(_use_price, ways), 0.05])
        if self._game.cards[card].weakness and profile.uses:
            profile.use_price = (
                min(profile.in_store + LINGERS * profile.a_round, -0.3) / profile.uses
            )

    def _add_one_offs(self, profile: Profile, card: int, boosts: float) -> None:
        """What it is worth as an event, and what it costs as a treachery."""
        lingering = profile.a_round + 0.03 * boosts + 0.3 * (profile.damage + profile.clues)
        stored = profile.in_store + profile.a_use * profile.uses
        for number, ability, written in self._guess.abilities(card):
            worth, line = self.mind.abilities[number].worth, written.line
            stays = [
                s for s in line.steps if s.verb.number == verbs.PUT_THIS and s.to == terms.PLAY
            ]
            if ability.trigger == triggers.REVELATION and ability.sides:
                lasting = max(
                    min(_lingers(profile.life) * lingering + stored, -usual.ACTION), -2
                ) * bool(stays)
                profile.dread -= (worth + lasting) * self._setting.chance(line.conditions)
            elif ability.plays_card and ability.zone != terms.DISCARD:
                worth += (usual.STAY * lingering + stored) * bool(stays)
                worth -= profile.unplayed + self._displaced(ability, card)
                times = self._guess.times(ability, written)
                is_sure = not (line.conditions or line.costs or ability.needs_enemy)
                times = max(times, 0.1 * is_sure)
                is_at_will = ability.trigger == triggers.IN_TURN
                chances = min(6 * times, 1) if is_at_will else 1 - exp(-WAITS * times)
                if worth * chances > profile.played:
                    profile.played = worth * chances
                    profile.stays = bool(stays) and len(line.steps) == 1
                    profile.has_a_moment = _has_a_moment(ability, written.side)
                    profile.finding = min(self._guess.finding(ability, written), worth) * chances

    def _displaced(self, ability: Ability, card: int) -> float:
        """What its actions would have done: for a test, at least the basic action of its kind."""
        basics = zip(self._game.abilities[: len(BASIC_ACTIONS)], self.mind.abilities, strict=False)
        alike = [view.test_worth for basic, view in basics if basic.kinds & ability.kinds]
        is_test = ability.actions and ability.test != NONE
        return max([self._guess.action_cost(ability, card), *(alike if is_test else ())])


def _aspects_of(profile: Profile, facts: CardFacts) -> int:
    if facts.extra_slots:
        return parts.EVERY_ASPECT
    is_shared = profile.outlets or profile.beside_twin < 1 or profile.finding
    is_shared = is_shared or profile.finding_once or profile.income
    is_shared = is_shared or not (profile.touches or facts.slots)  # or no twin would be noticed
    aspects = profile.touches | profile.slot_kinds * parts.FIRST_SLOT
    spares = profile.spared_damage or profile.spared_horror
    aspects |= parts.SOAK * bool(facts.health or facts.sanity or spares)
    return aspects | parts.SHARED * bool(is_shared)


def _is_an_attack_event(ability: Ability, side: Side) -> bool:
    hurts = any(step.verb.number in _HURTING for step in side.steps + side.riders)
    return hurts and bool(ability.plays_card) and ability.trigger == triggers.IN_TURN


def _sheds_doom(ability: Ability, side: Side) -> bool:
    steps = side.riders + (side.steps if ability.forced else ())
    return any(
        s.verb.number == verbs.DOOM_THIS and min(s.amount.base, s.amount.times) < 0 for s in steps
    )


def _use_price(way: Way) -> float:
    boost = min(way.bonus + 2 * bool(way.adds), 3)
    return 0.07 * boost + 0.2 * (way.gives - 1) + 0.5 * max(way.side, 0) + 0.05


def _has_a_moment(ability: Ability, side: Side) -> bool:
    if any(step.until == terms.GAME for step in side.steps):
        return False  # the sooner the better
    is_timeless = all(step.verb.number in usual.TIMELESS for step in side.steps)
    return ability.test != NONE or not is_timeless


def _eats_a_card(cost: Step) -> bool:
    is_from_hand = cost.source in (NONE, terms.HAND) and cost.amount == ONE
    return cost.verb.number == verbs.DISCARD and is_from_hand and not cost.cards


def _lingers(life: float) -> float:
    """What a short life has taken from a treachery's worth a round is made up here."""
    return min(life, LINGERS) / max(min(life / usual.STAY, 1), 0.01)
