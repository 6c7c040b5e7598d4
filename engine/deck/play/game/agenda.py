"""The work that a game has yet to do, the triggers that add to it, and the choices that stop it."""

from ..cards.vocabulary.terms import NONE
from ..native.records import compiled
from . import jobs, state
from .state import Game, LegalMove, Task


@compiled
def schedule_about(
    game: Game, job: int, piece: int, detail: int, subject: int, amount: int
) -> Task:
    """The task that is scheduled last is done first."""
    task = game.agenda[game.task_count]
    task.job, task.piece, task.detail, task.count = job, piece, detail, 0
    task.subject, task.amount = subject, amount
    if game.task_count + 1 < state.LONGEST_AGENDA:
        game.task_count += 1
    else:
        game.fault = state.AGENDA_FAULT
    return task


@compiled
def schedule(game: Game, job: int, piece: int, detail: int, count: int) -> None:
    """With the subject and the amount of the task in hand."""
    schedule_about(game, job, piece, detail, game.subject, game.amount).count = count


@compiled
def schedule_step(game: Game, job: int) -> None:
    schedule_about(game, job, NONE, 0, NONE, 0)


@compiled
def copy_task(task: Task, copy: Task) -> None:
    copy.job, copy.piece, copy.detail, copy.count = task.job, task.piece, task.detail, task.count
    copy.subject, copy.amount = task.subject, task.amount


@compiled
def waits_for_test(game: Game) -> bool:
    """No test begins inside another. If one is under way, the task in hand waits for its end."""
    if game.test.under_way and game.waiting_count == state.MOST_WAITING:
        game.fault = state.WAITING_FAULT
    elif game.test.under_way:
        copy_task(game.asking, game.waiting[game.waiting_count])
        game.waiting_count += 1
    return game.test.under_way


@compiled
def wait_in_front(game: Game) -> None:
    """Move the task in hand, which has just begun to wait, to the head of the queue."""
    for at in range(game.waiting_count - 1, 0, -1):
        copy_task(game.waiting[at - 1], game.waiting[at])
    copy_task(game.asking, game.waiting[0])


@compiled
def resume_waiting(game: Game) -> None:
    while game.waiting_count:
        game.waiting_count -= 1
        task = game.waiting[game.waiting_count]
        copy_task(task, schedule_about(game, 0, 0, 0, 0, 0))


@compiled
def pending(game: Game, job: int) -> int:
    """The place on the agenda of the next such task, or NONE."""
    at = game.task_count - 1
    while at >= 0 and game.agenda[at].job != job:
        at -= 1
    return at


@compiled
def cue(game: Game, piece: int, trigger: int, subject: int, amount: int) -> None:
    """Give each of a card's abilities for this trigger its chance, the first one first."""
    card = game.cards[game.pieces[piece].card]
    for number in range(card.last_ability - 1, card.first_ability - 1, -1):
        if game.abilities[number].trigger == trigger and game.abilities[number].sides:
            schedule_about(game, jobs.TRIGGER, piece, number, subject, amount)


@compiled
def announce(game: Game, trigger: int, subject: int, amount: int) -> None:
    """Cue every card that hears the trigger: its subject first, and then the investigator."""
    if (game.heard >> trigger) & 1:
        for at in range(game.table_size - 1, -1, -1):
            piece = game.table[at]
            if (game.pieces[piece].hears >> trigger) & 1 and piece != subject:
                cue(game, piece, trigger, subject, amount)
    if subject != NONE:
        copy = game.pieces[subject]
        if ((copy.hears | game.cards[copy.card].hears_as_subject) >> trigger) & 1:
            cue(game, subject, trigger, subject, amount)


@compiled
def announce_later(game: Game, trigger: int, subject: int, amount: int) -> None:
    """To the cards that hear it once what is scheduled after this is done."""
    if (game.may_hear >> trigger) & 1:
        schedule_about(game, jobs.ANNOUNCE, NONE, trigger, subject, amount)


@compiled
def offer(game: Game, verb: int, piece: int) -> LegalMove:
    choice = game.choices[game.choice_count]
    if game.choice_count + 1 < state.MOST_CHOICES:
        game.choice_count += 1
    else:
        game.fault = state.CHOICES_FAULT
    choice.verb, choice.piece, choice.ability, choice.target = verb, piece, NONE, NONE
    choice.price, choice.actions, choice.off = 0, 0, 0
    choice.takes_action, choice.by_effect = False, False
    choice.helper, choice.funder, choice.funded = NONE, NONE, 0
    return choice
