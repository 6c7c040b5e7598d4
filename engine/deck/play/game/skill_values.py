"""A test as it stands: the skill that is used, its value, the difficulty and the margin."""

from ..cards.vocabulary import terms, triggers, verbs
from ..cards.vocabulary.terms import NONE
from ..native.records import compiled
from .bag import effect_of, modifier_of
from .bits import nibble
from .constants import applies, is_in_force
from .measures import amount_of, base_skill, printed_skill
from .pieces import facts, listen
from .rates import rated_margin
from .state import Effect, Game, Modifiers, SkillTest

INSTEAD, PASSES, FAILS, NO_TOKEN = 1, 2, 4, 8  # Modifiers.rulings
BOOST_BITS = 15
_NO_BOOST = 1 << BOOST_BITS - 1
NO_BOOSTS = sum(_NO_BOOST << BOOST_BITS * skill for skill in range(4))


@compiled
def clear(modifiers: Modifiers) -> None:
    modifiers.boost, modifiers.boosts, modifiers.difficulty = 0, NO_BOOSTS, 0
    modifiers.must_use, modifiers.may_use, modifiers.adds = 0, 0, 0
    modifiers.base, modifiers.base_skills = NONE, 0
    modifiers.damage, modifiers.clues, modifiers.rulings = 0, 0, 0


@compiled
def copy_modifiers(one: Modifiers, copy: Modifiers) -> None:
    copy.boost, copy.boosts, copy.difficulty = one.boost, one.boosts, one.difficulty
    copy.must_use, copy.may_use, copy.adds = one.must_use, one.may_use, one.adds
    copy.base, copy.base_skills = one.base, one.base_skills
    copy.damage, copy.clues, copy.rulings = one.damage, one.clues, one.rulings


@compiled
def is_modifier(verb: int) -> bool:
    return verbs.BOOST <= verb <= verbs.NO_TOKEN


@compiled
def modify(modifiers: Modifiers, effect: Effect, amount: int) -> None:
    verb = effect.verb
    if verb == verbs.BOOST and effect.skills == 0:
        modifiers.boost += amount
    elif verb == verbs.BOOST:
        for skill in range(4):
            modifiers.boosts += ((effect.skills >> skill) & 1) * amount * (1 << BOOST_BITS * skill)
    elif verb == verbs.DIFFICULTY:
        modifiers.difficulty += amount
    elif verb == verbs.USE_SKILL and effect.flags & terms.OPTIONAL:
        modifiers.may_use |= effect.skills
    elif verb == verbs.USE_SKILL:
        modifiers.must_use = effect.skills
    elif verb == verbs.ADD_SKILL:
        modifiers.adds |= effect.skills
    elif verb == verbs.BASE:
        modifiers.base, modifiers.base_skills = amount, effect.skills if effect.skills else 15
    elif verb == verbs.EXTRA_DAMAGE:
        modifiers.damage += amount
    elif verb == verbs.EXTRA_CLUES:
        modifiers.clues += amount
    elif verb == verbs.INSTEAD:
        modifiers.rulings |= INSTEAD
    elif verb == verbs.AUTO_SUCCEED:
        modifiers.rulings |= PASSES
    elif verb == verbs.AUTO_FAIL:
        modifiers.rulings |= FAILS
    elif verb == verbs.NO_TOKEN:
        modifiers.rulings |= NO_TOKEN


@compiled
def _source_listens(game: Game) -> None:
    if game.test.source != NONE and facts(game, game.test.source).hears_as_source:
        listen(game, game.test.source)


@compiled
def open_test(game: Game, source: int, effect: Effect, amount: int) -> None:
    """Lay out the test that an effect begins, against `game.subject`. Nothing else happens yet."""
    test, verb, target = game.test, effect.verb, game.subject
    test.under_way, test.stale, test.revealed, test.decided = True, True, False, False
    test.extra_reveals, test.keep, test.draws, test.kept, test.token_count = 0, 1, 0, 0, 0
    if verb == verbs.RETEST:
        copy_modifiers(test.opening, test.own)
    else:
        clear(test.own)
        test.source, test.target, test.kind = source, target, 0
        test.skills, test.printed_difficulty = effect.skills, amount
    if verb == verbs.FIGHT:
        test.kind, test.skills = terms.FIGHTING, 1 << terms.COMBAT
        test.printed_difficulty = 0 if target == NONE else facts(game, target).fight
    elif verb == verbs.EVADE:
        test.kind, test.skills = terms.EVADING, 1 << terms.AGILITY
        test.printed_difficulty = 0 if target == NONE else facts(game, target).evade
    elif verb == verbs.INVESTIGATE:
        test.kind, test.skills = terms.INVESTIGATING, 1 << terms.INTELLECT
        test.target, test.printed_difficulty = NONE, game.shroud
    test.difficulty = test.printed_difficulty
    _source_listens(game)


@compiled
def close_test(game: Game) -> None:
    game.test.under_way = False
    _source_listens(game)


@compiled
def boosted(modifiers: Modifiers, skill: int) -> int:
    return (modifiers.boosts >> BOOST_BITS * skill & 2 * _NO_BOOST - 1) - _NO_BOOST


@compiled
def add_constants(game: Game, piece: int, modifiers: Modifiers) -> None:
    for number in range(facts(game, piece).first_ability, facts(game, piece).last_ability):
        ability = game.abilities[number]
        if ability.trigger == triggers.CONSTANT and is_in_force(game, piece, ability):
            for index in range(ability.first_step, ability.last_effect):
                effect = game.effects[index]
                if is_modifier(effect.verb) and applies(game, effect, piece):
                    modify(modifiers, effect, amount_of(game, effect, piece))


@compiled
def value_with(game: Game, modifiers: Modifiers) -> int:
    skill, added = game.test.skill, 0
    for other in range(4 if modifiers.adds else 0):
        if (modifiers.adds >> other) & 1:
            added = max(added, printed_skill(game, 1 << other) + boosted(modifiers, other))
    base = base_skill(game, modifiers)
    return base + modifiers.boost + boosted(modifiers, skill) + added + game.test.icons


@compiled
def _reckon_with(game: Game, skill: int) -> None:
    test = game.test
    test.skill, test.icons, test.skill_card_icons = skill, 0, 0
    copy_modifiers(test.own, test.total)
    committed = game.sizes[terms.COMMITTED]
    for at in range(game.modifying.size):
        add_constants(game, game.modifying.pieces[at], test.total)
    for at in range(game.table_size if committed else 0):
        piece = game.table[at]
        if game.zones[piece] == terms.COMMITTED:
            icons = nibble(facts(game, piece).icons, skill)
            test.icons += icons
            test.skill_card_icons += icons * (facts(game, piece).type == terms.SKILL)
    test.value = value_with(game, test.total)
    test.difficulty = max(test.printed_difficulty + test.total.difficulty, 0)


@compiled
def _choose_skill(game: Game) -> None:
    """Where there is a choice, the skill with the highest value is used."""
    test = game.test
    skills = (test.own.must_use if test.own.must_use else test.skills) | test.own.may_use
    tried, best, best_value = 0, 0, -1000
    while skills & ~tried:
        skill = 0
        while not ((skills & ~tried) >> skill) & 1:
            skill += 1
        _reckon_with(game, skill)
        tried, skills = tried | 1 << skill, skills | test.total.may_use | test.total.must_use
        allowed = not test.total.must_use or (test.total.must_use | test.total.may_use) >> skill & 1
        if allowed and test.value > best_value:
            best, best_value = skill, test.value
    if best != test.skill:
        _reckon_with(game, best)


@compiled
def _added_since_opening(test: SkillTest) -> int:
    own, opening = test.own, test.opening
    boost = own.boost - opening.boost + boosted(own, test.skill) - boosted(opening, test.skill)
    return test.icons + boost - own.difficulty + opening.difficulty


@compiled
def apply_tokens(game: Game) -> None:
    test, faces, frost, lost = game.test, 0, 0, 0
    fails, passes, test.modifier = test.total.rulings & FAILS != 0, False, 0
    for at in range(test.token_count):
        faces |= 0 if test.faces[at] == NONE else 1 << test.faces[at]
    for at in range(test.token_count):
        if test.faces[at] != NONE:
            effect = effect_of(game, test.faces[at])
            test.modifier += modifier_of(game, test.faces[at])
            frost, passes = frost + effect.frost, passes or effect.auto_succeed
            paired = effect.fails_with != NONE and (faces >> effect.fails_with) & 1 == 1
            fails = fails or effect.auto_fail or paired or frost > 1
            if effect.cancels == 3:
                lost = max(lost, test.value - base_skill(game, test.total))
            elif effect.cancels:
                lost = max(lost, test.icons if effect.cancels == 2 else test.skill_card_icons)
    value = 0 if fails else max(test.value - lost + test.modifier, 0)
    passes = not fails and (passes or test.total.rulings & PASSES != 0)
    test.margin = value - (0 if passes else test.difficulty)
    if game.world.rated and not fails:
        margin = rated_margin(game) + _added_since_opening(game.test)
        test.margin = max(margin, 0) if passes else margin
    test.passed = test.margin >= 0 and not fails


@compiled
def reckon(game: Game) -> None:
    """Bring the test up to date. Once it is decided, only its damage and clues can change."""
    test, subject = game.test, game.subject
    test.stale, game.subject = False, test.target
    if test.revealed:
        _reckon_with(game, test.skill)
    else:
        _choose_skill(game)
    if test.revealed and not test.decided:
        apply_tokens(game)
    game.subject = subject
