"""The package, installed away from the checkout, holds everything and serves the app."""

import re
import shutil
import subprocess
import sys
import sysconfig
import venv
import zipfile
from pathlib import Path

import pytest

from tests.browser import driver

ROOT = Path(__file__).parents[2]
SHIPPED = ("dashboard.py", "engine", "pages", ".streamlit")
DESCRIBED_BY = ("pyproject.toml", "requirements.txt", "README.md", "LICENSE")
LIGHT_BACKGROUND = "rgb(242, 236, 223)"

pytestmark = pytest.mark.install


def run(*command, **options):
    done = subprocess.run(list(map(str, command)), capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture(scope="module")
def repository(tmp_path_factory):
    """The files as they are now, committed to a repository of their own."""
    copy = tmp_path_factory.mktemp("repository")
    for name in (*SHIPPED, *DESCRIBED_BY, "tests", "benchmarks"):
        if (ROOT / name).is_dir():
            shutil.copytree(ROOT / name, copy / name, ignore=shutil.ignore_patterns("__pycache__"))
        else:
            shutil.copy(ROOT / name, copy)
    git = ("git", "-C", copy, "-c", "user.name=Test", "-c", "user.email=test@example.invalid")
    run(*git, "init")
    run(*git, "add", ".")
    run(*git, "-c", "commit.gpgsign=false", "commit", "-m", "Copy")
    return copy


@pytest.fixture(scope="module")
def wheel(repository, tmp_path_factory):
    folder = tmp_path_factory.mktemp("dist")
    run(sys.executable, "-m", "build", "--outdir", folder, repository)
    return next(folder.glob("*.whl"))


def test_the_wheel_holds_the_product_and_nothing_else(wheel, repository):
    listed = run("git", "-C", repository, "ls-files", *SHIPPED).split()
    held = {name for name in zipfile.ZipFile(wheel).namelist() if ".dist-info/" not in name}
    assert held == {f"tabletop_odds/{name}" for name in listed}


@pytest.fixture(scope="module", params=["wheel", "git"])
def commands(request, wheel, repository, tmp_path_factory):
    """The scripts of a new environment, which borrows this one's dependencies to save time."""
    folder = tmp_path_factory.mktemp("environment")
    venv.create(folder)
    paths = sysconfig.get_paths("venv", {"base": folder, "platbase": folder})
    Path(paths["purelib"], "borrowed.pth").write_text(sysconfig.get_path("purelib"))
    source = wheel if request.param == "wheel" else f"git+{repository.as_uri()}"
    run(Path(paths["scripts"], "python"), "-m", "pip", "install", source)
    return Path(paths["scripts"])


def test_the_engine_is_importable_with_its_data(commands, tmp_path):
    program = (
        "from tabletop_odds.engine import chaos, dice;"
        "gathering = chaos.scenario('The Gathering');"
        "bag, effects = gathering.bag('standard'), gathering.effects('standard', x=1);"
        "print(dice.evaluate('4d6kh3').mean, chaos.skill_test(bag, effects, 4, 3).success)"
    )
    assert run(commands / "python", "-c", program, cwd=tmp_path) == "15869/1296 5/8\n"


def test_the_referee_plays_the_bot(commands, tmp_path):
    command = commands / "tabletop-odds-blackjack"
    said = run(command, "match", "--games", "20", "--seed", "1", f"{command} bot", cwd=tmp_path)
    assert "Games: 20\nChips: +1\n" in said


@pytest.mark.usefixtures("chromium")
def test_the_command_serves_every_page_in_its_theme(commands, tmp_path):
    command = [str(commands / "tabletop-odds")]
    with driver.serve(command, cwd=tmp_path) as server, driver.open_page() as page:
        for route in ("chaos_bag", "deck", "dice", "blackjack", "blackjack_table?view=simulator"):
            driver.visit(page, f"{server.url}/{route}")
            assert not driver.problems(page)
            assert page.locator(".chart svg").count()
        driver.visit(page, f"{server.url}/campaign")
        assert not driver.problems(page)
        driver.visit(page, f"{server.url}/deck?deck=roland&view=rounds&want=trait:Weapon")
        in_play = driver.answer(page).get_by_text(re.compile(r"\d% .* in play"))
        in_play.wait_for(timeout=600_000)  # It may have to compile.
        colour = page.get_by_test_id("stApp").evaluate("e => getComputedStyle(e).backgroundColor")
        assert colour == LIGHT_BACKGROUND
