"""Compiling and its cache, which may be lost, damaged or out of reach at any time."""

import ast
import os
import runpy
import shutil
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from queue import Queue
from unittest.mock import Mock

import llvmlite.binding as llvm
import pytest

from engine import InputError
from engine.deck.play import scenario, set_up
from engine.deck.play.native import compiling, sources, store, symbols, warming

KEY = "set_up-0123"


def test_code_comes_back_only_under_its_key_and_only_whole(tmp_path):
    store.write(folder := tmp_path / "new", KEY, b"code")
    assert (store.read(folder, KEY), store.read(folder, "other")) == (b"code", None)
    path = folder / f"{KEY}.kernel"
    shutil.copy(path, folder / "other.kernel")
    path.write_bytes(path.read_bytes()[:-1] + b"a")
    assert (store.read(folder, KEY), store.read(folder, "other")) == (None, None)


def test_only_the_latest_versions_are_kept(tmp_path):
    for number in range(store.MOST_KEPT + 1):
        store.write(tmp_path, str(number), b"code")
        os.utime(tmp_path / f"{number}.kernel", (number, number))
    assert [store.read(tmp_path, key) for key in "01"] == [None, b"code"]


def test_the_lock_holds_up_only_the_same_fingerprint(tmp_path):
    def take(key):
        with store.turn_to_compile(tmp_path, key):
            return key

    with ThreadPoolExecutor(2) as pool:
        with store.turn_to_compile(tmp_path, KEY):
            same, other = pool.submit(take, KEY), pool.submit(take, "other")
            assert other.result(30) == "other"
            time.sleep(0.2)
            assert not same.done()
        assert same.result(30) == KEY


@pytest.fixture(scope="module")
def copy_of_the_engine(tmp_path_factory):
    engine = tmp_path_factory.mktemp("copy") / "engine"
    shutil.copytree(sources.PLAY.parents[1], engine, ignore=shutil.ignore_patterns("*.json*"))
    return engine / "deck" / "play"


@pytest.mark.slow
@pytest.mark.parametrize(
    ("path", "added", "changed"),
    [
        ("game/slots.py", "X = 1", {"scenario", "set_up"}),
        ("cards/vocabulary/verbs.py", "X = 1", {"scenario", "set_up"}),
        ("../../arkham/tokens.py", "X = 1", {"scenario", "set_up"}),
        ("native/addresses.py", "X = 1", {"scenario", "set_up"}),
        ("pilots/set_up/memo.py", "X = 1", {"set_up"}),
        ("pilots/scenario/run.py", "X = 1", {"scenario"}),
        ("pilots/scenario/tuned.py", "X = 1", set()),
        ("cards/data/player/story.toml", "[x]", set()),
    ],
)
def test_a_fingerprint_follows_its_own_source_alone(copy_of_the_engine, path, added, changed):
    def fingerprints():
        return {(name, sources.fingerprint(name, copy_of_the_engine)) for name in sources.KERNELS}

    before = fingerprints()
    with (copy_of_the_engine / path).open("a") as file:
        print(added, file=file)
    assert {name for name, _ in fingerprints() - before} == changed


@pytest.mark.parametrize("name", sources.KERNELS)
def test_the_sources_hold_every_module_that_one_of_them_imports(name):
    found = sources.sources(name)
    for path, text in found.items():
        for node in ast.walk(ast.parse(text)):
            if isinstance(node, ast.ImportFrom) and node.level:
                base = path.parents[node.level - 1].joinpath(*(node.module or "").split("."))
                for each in node.names:
                    places = (
                        base / f"{each.name}.py",
                        base.with_suffix(".py"),
                        base / "__init__.py",
                    )
                    assert next(place for place in places if place.exists()) in found


@pytest.mark.parametrize(
    "triple", ["x86_64-unknown-linux-gnu", "x86_64-apple-darwin", "aarch64-unknown-linux-gnu"]
)
def test_calls_that_appear_only_in_machine_code_are_caught(triple):
    llvm.initialize_all_targets()
    llvm.initialize_all_asmprinters()
    try:
        machine = llvm.Target.from_triple(triple).create_target_machine()
    except RuntimeError:
        pytest.skip("This LLVM cannot compile for it.")

    def compiled(step):
        text = f"define double @f(double %x) {{\n%y = {step} double %x, 1.7\nret double %y\n}}"
        return machine.emit_object(llvm.parse_assembly(text))

    symbols.check_stands_alone(compiled("fadd"))
    with pytest.raises(RuntimeError, match="fmod"):
        symbols.check_stands_alone(compiled("frem"))


@pytest.fixture
def compiler(tmp_path, monkeypatch):
    """A real process, with a quick stand-in for numba. The first `dies` of its `runs` die."""

    class Quick:
        runs = dies = 0

    def popen(command, **more):
        Quick.runs += 1
        body = (
            "print('noise') or b'code'" if Quick.runs > Quick.dies else "__import__('os')._exit(9)"
        )
        stand_in = f"it._compiler = lambda: type('', (), dict(object_file=lambda _: {body}))"
        command[2] = command[2].replace("it.main()", f"{stand_in}; it.main()")
        return real(command, **more)

    real = subprocess.Popen
    monkeypatch.setattr(compiling.subprocess, "Popen", popen)
    monkeypatch.setattr("engine.deck.play.native.loader.Kernel", lambda code: code)
    monkeypatch.setattr(sys, "path", [str(sources.PLAY.parents[2]), *sys.path])
    return Quick


@pytest.mark.slow
def test_one_process_compiles_both_and_a_damaged_cache_heals(tmp_path, compiler):
    damaged = tmp_path / f"{sources.fingerprint('set_up')}.kernel"
    damaged.write_text("not code")
    first = warming.Warming(lambda: tmp_path)
    first.warm_up()
    assert [first.kernel(name) for name in sources.KERNELS] == [b"code"] * 2
    assert warming.Warming(lambda: tmp_path).kernel("set_up") == b"code"
    assert compiler.runs == 1


@pytest.mark.slow
def test_a_cache_that_cannot_be_written_costs_only_the_compiling(tmp_path, compiler):
    (tmp_path / "file").write_text("")
    assert warming.Warming(lambda: tmp_path / "file" / "kernels").kernel("set_up") == b"code"


@pytest.mark.slow
def test_killed_compiles_are_a_message_and_are_tried_again(tmp_path, compiler, monkeypatch, caplog):
    compiler.dies, kernels = warming.ATTEMPTS, warming.Warming(lambda: tmp_path)
    for _ in range(2):
        with pytest.raises(InputError, match="exact odds still work"):
            kernels.kernel("set_up")
    assert (compiler.runs, kernels.has_failed("set_up")) == (warming.ATTEMPTS, True)
    assert "status 9" in caplog.text
    later = time.monotonic() + warming.FIRST_REST
    monkeypatch.setattr(warming.time, "monotonic", lambda: later)
    assert kernels.kernel("set_up") == b"code"


@pytest.mark.slow
def test_the_command_fills_the_cache_that_a_server_reads(tmp_path, compiler, monkeypatch):
    monkeypatch.setattr(store, "usual_folder", lambda: tmp_path)
    monkeypatch.setattr(compiling, "_compiler", lambda: Mock(object_file=lambda _: b"early"))
    runpy.run_module("engine.deck.play.native")
    server = warming.Warming(lambda: tmp_path)
    assert [server.kernel(name) for name in sources.KERNELS] == [b"early"] * 2
    assert compiler.runs == 0


@pytest.mark.parametrize("question", [scenario, set_up])
def test_either_question_warms_both_kernels_and_the_scenarios_first(question, monkeypatch):
    asked, kernels = Queue(), warming.Warming()
    monkeypatch.setattr(kernels, "_fetch", asked.put)
    monkeypatch.setattr(warming, "warm_up", kernels.warm_up)
    question.warm_up()
    assert list(asked.get(timeout=30)) == ["scenario", "set_up"]
