"""What a kernel is made from: its entry, and the source that its machine code depends on."""

import hashlib
import platform
import re
from collections.abc import Iterator
from importlib.metadata import version
from pathlib import Path

KERNELS = ("scenario", "set_up")
"""Each is a pilot's folder, whose `run.py` has a `Batch` record and `play_on(batch, work)`."""

PLAY = Path(__file__).parents[1]
# Not `ast`: it is slow, and in Python 3.11 two threads that parse at once can fail.
_RELATIVE_IMPORT = re.compile(r"^ *from (\.+)([\w.]*) import (\([^)]*\)|.*)", re.MULTILINE)


def _imported(path: Path, text: str) -> Iterator[Path]:
    """The engine imports itself relatively, and each name that is taken may be a module."""
    for dots, package, names in _RELATIVE_IMPORT.findall(text):
        base = path.parents[len(dots) - 1].joinpath(*package.split("."))
        if not base.is_dir():
            yield base.with_suffix(".py")
        for name in re.findall(r"(?:^|[(,])\s*(\w+)", names) if base.is_dir() else ():
            module = base / f"{name}.py"
            yield module if module.exists() else base / "__init__.py"


def sources(name: str, play: Path = PLAY) -> dict[Path, str]:
    """The entry, the compiler, and all of ours that they import. Cards are data, and not here."""
    waiting, found = [play / "pilots" / name / "run.py", play / "native" / "compiler.py"], {}
    while waiting:
        if (path := waiting.pop()) not in found:
            found[path] = path.read_text("utf-8")
            waiting += _imported(path, found[path])
    return found


def fingerprint(name: str, play: Path = PLAY) -> str:
    """It changes with whatever could change the machine code."""
    tools = (platform.python_version_tuple()[:2], version("numba"), version("llvmlite"))
    digest = hashlib.sha256(f"{platform.system()} {platform.machine()} {tools}".encode())
    for text in sources(name, play).values():
        digest.update(text.encode())
    return f"{name}-{digest.hexdigest()[:32]}"
