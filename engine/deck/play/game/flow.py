"""The game as its player meets it: `advance` to the next decision, and `choose`."""

from ..cards.vocabulary import terms, triggers
from ..cards.vocabulary.terms import NONE
from ..native.records import compiled
from . import cards, jobs, rounds, searches, skill_tests, state
from .agenda import announce, copy_task, schedule, waits_for_test
from .constants import update_standing
from .effects import apply_effect, offer_assets, on_picked_asset
from .encounters import draw_encounters, mythos
from .enemies import carry_out_attack, end_attack
from .harm import assign_point, offer_assignments, place_harm
from .measures import amount_of
from .offers import offer_in_test, offer_triggered
from .opening import begin, deal, mulligan
from .pieces import facts, put, put_and_note
from .rated_world import happen
from .skill_values import reckon
from .state import Game


@compiled
def _do_for_the_round(game: Game, job: int, detail: int) -> None:
    if job == jobs.TURN:
        rounds.offer_move(game)
    elif job == jobs.MULLIGAN:
        deal(game)
    elif job == jobs.BEGIN:
        begin(game)
    elif job == jobs.START_ROUND:
        rounds.start_round(game)
    elif job == jobs.MYTHOS:
        mythos(game)
    elif job == jobs.OPEN_TURN:
        rounds.open_turn(game)
    elif job == jobs.END_TURN:
        rounds.end_turn(game, detail)
    elif job == jobs.ENEMY_PHASE:
        rounds.enemy_phase(game)
    elif job == jobs.UPKEEP:
        rounds.upkeep(game)
    elif job == jobs.TRIM_HAND:
        rounds.offer_trim(game)
    elif job == jobs.END_ROUND:
        rounds.end_round(game)
    elif job == jobs.END_GAME:
        rounds.end_game(game)


@compiled
def _do_for_a_card(game: Game, job: int, piece: int, detail: int, count: int) -> None:
    if job == jobs.EFFECT:
        apply_effect(game, piece, detail, count)
    elif job == jobs.ANNOUNCE:
        announce(game, detail, game.subject, game.amount)
    elif job == jobs.TRIGGER:
        offer_triggered(game, piece, detail)
    elif job == jobs.RESOLVE:
        cards.resolve_ability(game, piece, game.abilities[detail])
    elif job == jobs.FINISH and game.zones[piece] == terms.RESOLVING:
        if piece < game.own_count or not waits_for_test(game):  # as its revelation does
            put(game, piece, terms.DISCARD)
    elif job == jobs.ENTER_PLAY:
        cards.enter_play(game, piece, detail)
    elif job == jobs.MAKE_ROOM:
        cards.offer_room(game, piece)
    elif job == jobs.DRAW_CARDS:
        cards.draw_cards(game, count)
    elif job == jobs.REVELATION:
        cards.resolve_revelation(game, piece, detail == 1)
    elif job == jobs.SEE_CARDS:
        searches.see_cards(game, piece, detail, count)
    elif job == jobs.PICK and count > 0:
        searches.offer_picks(game, piece, game.effects[detail])
    elif job == jobs.END_SEARCH:
        searches.end_search(game, piece, detail)
    elif job == jobs.DELIVER:
        searches.deliver(game, piece, game.effects[detail], count)
    elif job == jobs.CHOOSE_PLAY and count > 0:
        searches.offer_plays(game, piece, game.effects[detail])
    elif job == jobs.CHOOSE_LOSS and count > 0:
        cards.offer_losses(game, piece, game.effects[detail])
    elif job == jobs.CHOOSE_CARD:
        offer_assets(game, piece, game.effects[detail])


@compiled
def _do_for_the_scenario(game: Game, job: int, piece: int, detail: int, count: int) -> None:
    if job == jobs.BEGIN_TEST:
        skill_tests.begin_test(game)
    elif job == jobs.COMMIT:
        offer_in_test(game)
    elif job == jobs.REVEAL:
        skill_tests.reveal(game)
    elif job == jobs.LAST_CHANCE and not game.test.passed:
        announce(game, triggers.WOULD_FAIL, game.subject, 0)
    elif job == jobs.DECIDE:
        skill_tests.decide(game)
    elif job == jobs.APPLY:
        skill_tests.apply_result(game)
    elif job == jobs.END_TEST:
        skill_tests.end_test(game)
    elif job == jobs.ENCOUNTER and not waits_for_test(game):
        draw_encounters(game, count, detail)
    elif job == jobs.ATTACK:
        carry_out_attack(game, piece, detail == 1, count)
    elif job == jobs.END_ATTACK:
        end_attack(game, piece, detail)
    elif job == jobs.ASSIGN_HARM:
        offer_assignments(game, detail, count, game.amount == 1)
    elif job == jobs.PLACE_HARM:
        place_harm(game)
    elif job == jobs.HAPPEN:
        happen(game, detail, count)


@compiled
def advance(game: Game) -> int:
    """Work through the agenda until there are `game.choices`, a turn is over, or the game is."""
    while game.task_count and not game.choice_count and not game.fault:
        game.task_count, game.tasks_done = game.task_count - 1, game.tasks_done + 1
        task, game.lowest = game.asking, min(game.lowest, game.task_count)
        copy_task(game.agenda[game.task_count], task)
        job, game.subject, game.amount = task.job, task.subject, task.amount
        if game.standing_is_stale:
            update_standing(game)
        test = game.test
        if test.under_way and test.stale and not test.decided:
            if job != jobs.EFFECT or game.effects[task.detail].looks_at_test:
                reckon(game)
        if game.tasks_done > state.MOST_TASKS:
            game.fault = state.RUNAWAY_FAULT
        elif job == jobs.AFTER_TURN:
            return jobs.TURN_OVER
        elif job < jobs.ANNOUNCE:
            _do_for_the_round(game, job, task.detail)
        elif job < jobs.BEGIN_TEST:
            _do_for_a_card(game, job, task.piece, task.detail, task.count)
        else:
            _do_for_the_scenario(game, job, task.piece, task.detail, task.count)
    return jobs.ASKING if game.choice_count and not game.fault else jobs.OVER


@compiled
def choose(game: Game, answer: int) -> None:
    """Make the choice of this number. For a mulligan, `answer` has a bit for each card thrown."""
    game.choice_count = 0
    task = game.asking
    job, game.subject, game.amount = task.job, task.subject, task.amount
    if job == jobs.MULLIGAN:
        mulligan(game, answer)
        return
    choice = game.choices[answer]
    verb, piece = choice.verb, choice.piece
    if verb == jobs.PASS:
        if job == jobs.DELIVER:
            put(game, task.piece, game.effects[task.detail].source)
        return
    by_effect = job == jobs.CHOOSE_PLAY or job == jobs.DELIVER
    if (
        job != jobs.TRIGGER
        and job != jobs.DELIVER
        and verb != jobs.ASSIGN
        and verb != jobs.PICK_CARD
    ):
        schedule(game, job, task.piece, task.detail, task.count - 1)
    if by_effect:
        game.last_title = facts(game, piece).title
    if verb == jobs.USE:
        cards.use_ability(game, choice)
    elif verb == jobs.PLAY_ASSET:
        cards.play_asset(game, choice, game.effects[task.detail].until if by_effect else 0)
    elif verb == jobs.COMMIT_CARD:
        skill_tests.commit(game, piece, choice.ability)
    elif verb == jobs.TAKE:
        put(game, piece, terms.TAKEN)
    elif verb == jobs.ASSIGN:
        assign_point(game, piece)
    elif verb == jobs.PICK_CARD:
        effect = game.effects[task.detail]
        on_picked_asset(game, piece, effect, amount_of(game, effect, task.piece))
    elif job == jobs.CHOOSE_LOSS:
        cards.lose_card(game, piece, game.effects[task.detail], task.piece)
    else:
        put_and_note(game, piece, terms.DISCARD)
    game.subject = NONE
