import io
import json
import shlex
import signal
import subprocess
import sys
import time
from pathlib import Path

import psutil
import pytest

from engine.blackjack import score
from engine.blackjack.cli import main
from engine.blackjack.cli.progress import Progress
from engine.blackjack.contest.protocol import ANSWERS
from tests.engine.blackjack.contest.dealing import recorded_match

ROOT = Path(__file__).parents[4]
COMMAND = [sys.executable, "-m", "engine.blackjack"]
BOT = shlex.join([*COMMAND, "bot"])
DEAL = b"PARTIDA\nJUGADOR 10\nJUGADOR TAPADA\nBANCA 6\nBANCA TAPADA\nAPUESTA 1/2 ?\n"


def run(*arguments, given=b""):
    done = subprocess.run(
        [*COMMAND, *map(str, arguments)], input=given, capture_output=True, cwd=ROOT, timeout=120
    )
    assert b"Traceback" not in done.stderr
    return done.returncode, done.stdout.decode(), done.stderr.decode()


def test_the_bot_ends_quietly_with_its_input():
    assert run("bot", given=DEAL) == (0, "APUESTA 2\n", "")


def test_the_bot_fails_on_a_line_that_it_cannot_understand():
    status, said, error = run("bot", given=DEAL + b"JUGADOR Z\n")
    assert (status, said) == (1, "APUESTA 2\n")
    assert "Line 7: There is no card 'Z'" in error


@pytest.mark.slow
def test_the_bot_exits_on_final_while_its_input_stays_open():
    with subprocess.Popen([*COMMAND, "bot"], stdin=subprocess.PIPE, cwd=ROOT) as bot:
        bot.stdin.write(b"FINAL 0\n")
        bot.stdin.flush()
        assert bot.wait(60) == 0


def test_the_command_line_loads_nothing_of_the_dashboard():
    code = "import sys, engine.blackjack.cli; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], cwd=ROOT, text=True).split()
    assert "engine.blackjack.cli.bot" in loaded
    assert not {"streamlit", "pandas"} & set(loaded)


@pytest.mark.slow
def test_a_match_from_a_games_file_with_a_transcript_and_a_review(tmp_path, monkeypatch):
    monkeypatch.delenv("PYTHONUNBUFFERED", raising=False)  # The bot must flush for itself.
    games, transcript = tmp_path / "games.txt", tmp_path / "match.txt"
    games.write_text("120\n")
    status, said, progress = run(
        "match", BOT, "--games-file", games, "--seed", 9, "--transcript", transcript, "--review"
    )
    expected = recorded_match("counting", 9, 120)
    chips = expected.heard[-1].chips
    assert status == 0
    assert said.startswith(f"Seed: 9\nGames: 120\nChips: {chips:+}\nScore: {score(chips)}\n")
    assert "No value lost" in said
    assert progress.splitlines()[-1] == f"100%  game 120 of 120  {chips:+} chips"
    lines = transcript.read_text().splitlines()
    assert [line[2:] for line in lines if line[0] == ">"] == expected.lines
    assert [line[2:] for line in lines if line[0] == "<"] == [*map(ANSWERS.get, expected.choices)]


@pytest.mark.slow
def test_a_match_against_a_weaker_program_and_a_dealer_who_draws_on():
    options = ["--games", 50, "--seed", 2, "--draw-after-bust", "--review", "--quiet"]
    status, said, error = run("match", *options, "--", *COMMAND, "bot", "--strategy", "dealer")
    chips = recorded_match("dealer", 2, 50, draws_after_bust=True).heard[-1].chips
    assert (status, error) == (0, "")
    assert f"Chips: {chips:+}\n" in said
    assert "Where most was lost" in said


def test_a_fault_fails_the_match_and_ends_the_transcript_at_its_line(tmp_path):
    transcript, games = tmp_path / "match.txt", tmp_path / "games.txt"
    games.write_text("5")
    status, said, error = run("match", "--transcript", transcript, "echo", "hello", games)
    assert status == 1
    assert "Score" not in said
    assert "Game 1, line 6, 'APUESTA 1/2 ?'" in error
    assert "put --games-file before it" in error
    assert transcript.read_text().splitlines()[5:] == ["> APUESTA 1/2 ?"]


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
@pytest.mark.slow
def test_a_referee_that_is_stopped_leaves_no_program_running(stop):
    with subprocess.Popen(
        [*COMMAND, "match", "sleep 60", "--timeout", "60"],
        stdout=subprocess.PIPE,
        cwd=ROOT,
        preexec_fn=lambda: signal.signal(stop, signal.SIG_DFL),
    ) as referee:
        assert referee.stdout.readline().startswith(b"Seed: ")
        (sleeper,) = psutil.Process(referee.pid).children()
        referee.send_signal(stop)
        assert referee.wait(30) == 128 + stop
    assert not sleeper.is_running()


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("match bot --games 0", "number of games must be a whole number from 1 to 10,000,000"),
        ("match bot --games 5 --games-file missing.txt", "Cannot read missing.txt"),
        ("match bot --seed x", "seed must be a whole number"),
        ("match bot --timeout nan", "timeout must be above 0"),
        ("match python bot.py -v", "in quotes with it, or after --"),
        ("play --hints maybe", "invalid choice"),
        ("", "required"),
    ],
)
def test_wrong_arguments(capsys, arguments, words):
    with pytest.raises(SystemExit, match="2"):
        main(arguments.split())
    assert words in capsys.readouterr().err


def test_a_transcript_that_cannot_be_written(tmp_path, capsys):
    assert main(["play", "--transcript", str(tmp_path)]) == 1
    assert "Cannot write" in capsys.readouterr().err


@pytest.fixture
def play(monkeypatch, capsys):
    def play_by_hand(typed, *options):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(typed), "utf-8"))
        assert main(["play", "--seed", "1", *options]) == 0
        return capsys.readouterr().out

    return play_by_hand


def test_a_game_by_hand(play):
    said = play(b"3\n\xff\n\nc\n2\nStand\n", "--games", "1")
    assert "'3' does not answer that" in said
    assert "Unseen: A:4 2:4 3:4 4:4 5:3 6:4 7:4 8:3 9:4" in said
    assert "You: 5 10 (15)" in said
    assert "Games: 1\nChips: -2\nScore: 69" in said
    assert "average" not in said


def test_hints_come_before_or_after_the_choice(play):
    assert "Hint: bet 1. Chips on average: bet 1 -0.181, bet 2 -0.362." in play(b"", "--hints=on")
    after = play(b"2\nh\nq\n", "--hints=after")
    assert "That cost 0.181 chips." in after
    assert "Best choice." in after
    assert "Hint" not in after


@pytest.mark.parametrize("typed", [b"", b"q\n", b"1\n"])
def test_leaving_the_table_counts_only_finished_games(play, typed):
    assert "Games: 0\nChips: 0\nScore: 70" in play(typed, "--review")


def test_simulate_prints_a_table_or_json(capsys):
    arguments = ["simulate", "--seed", "1", "--games", "20", "--matches", "2", "--quiet"]
    assert main([*arguments, "--json"]) == 0
    counting = [chips[-1] for chips in json.loads(capsys.readouterr().out)["finished"]]
    assert counting == [recorded_match("counting", seed, 20).heard[-1].chips for seed in (1, 2)]
    assert main(arguments) == 0
    row = capsys.readouterr().out.splitlines()[-1].split()
    assert row[:3] == ["Exact", "counting", f"{sum(counting) / 2:+.1f}"]


@pytest.mark.parametrize("quiet", [False, True])
def test_on_a_terminal_progress_is_one_line_that_is_wiped_at_the_end(monkeypatch, quiet):
    screen = io.StringIO()
    screen.isatty = lambda: True
    monkeypatch.setattr(sys, "stderr", screen)
    with Progress(2_000, quiet) as progress:
        time.sleep(0.15)  # The bar is drawn ten times a second at most.
        progress.show(500, chips=-3)
    drawn = screen.getvalue()
    assert ("500/2000" in drawn and "-3 chips" in drawn) != quiet
    assert "\n" not in drawn
    assert not drawn.rstrip("\r").rpartition("\r")[2].strip()
