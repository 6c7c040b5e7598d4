"""The directions in which code may depend on code."""

import ast
import subprocess
import sys
from graphlib import TopologicalSorter
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
USES = {
    "arkham": set(),
    "chaos": {"arkham"},
    "deck": {"arkham", "chaos"},
    "dice": set(),
    "blackjack": set(),
}
GAMES = set(USES)


def imports(path):
    """Every dotted name that a file imports, at any depth, with relative ones made absolute."""
    package = path.relative_to(ROOT).parts[:-1]
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            parents = package[: len(package) - node.level + 1] if node.level else ()
            module = ".".join([*parents, *filter(None, [node.module])])
            yield from (f"{module}.{alias.name}" for alias in node.names)


def importers(folder, *banned):
    """The files under `folder` that import any of `banned`."""
    files = list((ROOT / folder).rglob("*.py"))
    assert files
    return {
        path.relative_to(ROOT).as_posix()
        for path in files
        if any(f"{name}.".startswith(f"{ban}.") for name in imports(path) for ban in banned)
    }


@pytest.mark.slow
def test_the_engine_knows_nothing_of_the_screen():
    assert not importers("engine", "streamlit", "pandas", "pages")


@pytest.mark.slow
def test_the_product_knows_nothing_of_its_tests():
    for folder in ("engine", "pages"):
        assert not importers(folder, "tests", "benchmarks", "icepool", "hypothesis")


@pytest.mark.parametrize("game", sorted(GAMES))
@pytest.mark.slow
def test_a_game_uses_only_the_games_below_it(game):
    others = GAMES - {game} - USES[game]
    assert not importers(f"engine/{game}", *(f"engine.{other}" for other in others))


def file_of(name):
    """The source file that a dotted name is, or is defined in. None if it is not ours."""
    parts = name.split(".")
    for length in range(len(parts), 0, -1):
        stem = ROOT.joinpath(*parts[:length])
        for path in (stem / "__init__.py", stem.with_suffix(".py")):
            if path.exists():
                return path
    return None


def test_pages_import_only_the_fronts_of_the_engines_packages():
    engine = ROOT / "engine"
    inner = {
        (path.relative_to(ROOT).as_posix(), name)
        for path in (ROOT / "pages").rglob("*.py")
        for name in imports(path)
        if name.startswith("engine.")
        # The module that the statement names; `imports` adds the name taken from it.
        and (front := file_of(name.rpartition(".")[0])).name != "__init__.py"
        and front.parent != engine
    }
    assert not inner


@pytest.mark.slow
def test_no_imports_go_round_in_a_circle():
    sources = [path for folder in ("engine", "pages") for path in (ROOT / folder).rglob("*.py")]
    needs = {path: set(map(file_of, imports(path))) - {None, path} for path in sources}
    # The engine's front names the games only to load them on first use.
    needs[ROOT / "engine/__init__.py"] = set()
    TopologicalSorter(needs).prepare()


def test_one_file_uses_streamlits_private_parts():
    private = ("streamlit.runtime", "streamlit.proto", "streamlit.elements", "streamlit.components")
    assert importers("pages", *private) == {"pages/shared/streamlit_compat.py"}


def test_the_engine_imports_itself_relatively_so_that_it_works_when_installed():
    for path in (ROOT / "engine").rglob("*.py"):
        for line in path.read_text(encoding="utf-8").splitlines():
            assert not line.strip().startswith(("from engine", "import engine")), path


@pytest.mark.slow
def test_one_module_reaches_the_network():
    network = ("requests", "urllib.request", "http.client", "socket")
    (edge,) = importers("engine", *network) | importers("pages", *network)
    assert edge.startswith("engine/deck/catalogue/")


@pytest.mark.slow
def test_no_page_can_run_another_program():
    compiler = "engine/deck/play/native/compiling.py"  # starts this Python on our own code
    (runner,) = (importers("engine", "subprocess") | importers("pages", "subprocess")) - {compiler}
    panels = [
        ".".join(path.relative_to(ROOT).with_suffix("").parts)
        for path in (ROOT / "pages/panels").rglob("*.py")
    ]
    loaded = _loaded_by("; ".join(f"import {panel}" for panel in panels))
    module = runner.removesuffix(".py").replace("/", ".")
    assert module not in loaded
    assert not importers("pages", module, "engine.blackjack.cli")


def test_shared_parts_know_no_game():
    assert not importers("pages/shared", "pages.panels", *(f"engine.{game}" for game in GAMES))


def test_importing_one_game_loads_no_other():
    loaded = _loaded_by("from engine import dice")
    assert {game for game in GAMES if f"engine.{game}" in loaded} == {"dice"}


def _loaded_by(code):
    command = [sys.executable, "-c", f"{code}; import sys; print(*sys.modules)"]
    return subprocess.check_output(command, cwd=ROOT, text=True).split()
