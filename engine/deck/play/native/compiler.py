"""From a kernel's Python to one object file. Only the compiling process imports this.

Left to itself, numba optimises each function and makes machine code of it, with a copy of all that
it calls, and keeps the lot. Here it only translates, and LLVM optimises a whole kernel once. That
takes far less time and memory, and the code runs without numba. It relies on numba's private
parts, which is why requirements.txt has an upper bound on numba.
"""

import gc
import zlib
from collections.abc import Callable
from types import ModuleType
from typing import Any

import llvmlite.binding as llvm
import numba
import numpy as np
from numba.core.codegen import JITCodeLibrary, JITCPUCodegen
from numba.extending import overload, register_jitable

from ..game.bits import WORD, product
from . import addresses, lowering
from .loader import ENTRY, target_machine
from .pipeline import Pipeline, remember_calls
from .records import COMPILED, dtype_of
from .symbols import check_stands_alone

# No function allocates, so none needs numba's reference counting.
_OPTIONS: dict[str, Any] = {
    "_nrt": False,
    "error_model": "numpy",
    "no_cfunc_wrapper": True,
    "no_cpython_wrapper": True,
    "pipeline_class": Pipeline,
}


@overload(product, jit_options=_OPTIONS, strict=False)  # type: ignore[untyped-decorator]
def _unsigned_product(one: Any, other: Any) -> Callable[[Any, Any], Any]:
    return lambda one, other: np.int64(np.uint64(one) * np.uint64(other) & np.uint64(WORD))


def _tune_for_short_loops() -> None:
    """Few of a kernel's loops run long enough to repay a register, and few branches repeat."""
    llvm.set_option("", "-disable-machine-licm")
    if target_machine().triple.startswith("x86"):
        llvm.set_option("", "-x86-cmov-converter=false")


class Compiler:
    """A function that two kernels call is translated once. numba is of no other use afterwards."""

    def __init__(self) -> None:
        numba.njit(lambda: 0)()  # it sets itself up on first use, which needs real machine code
        addresses.register()
        lowering.register()
        _tune_for_short_loops()
        remember_calls()
        gc.freeze()
        self._texts: list[bytes] = []  # each function as LLVM's text, packed
        JITCodeLibrary.add_ir_module = lambda _, module: self._keep(str(module))
        for step in ("add_linking_library", "finalize", "get_pointer_to_function"):
            setattr(JITCodeLibrary, step, lambda *_: 0)
        JITCPUCodegen.set_env = lambda *_: None

    def _keep(self, text: str) -> None:
        self._texts.append(zlib.compress(text.encode(), 1))

    def _translate(self, run: ModuleType) -> str:
        while COMPILED:
            register_jitable(**_OPTIONS)(COMPILED.pop())
        signature = numba.void(addresses.type_of(dtype_of(run.Batch)), numba.int64)
        (entry,) = numba.njit(signature, **_OPTIONS)(run.play_on).overloads.values()
        return str(entry.fndesc.mangled_name)

    def object_file(self, run: ModuleType) -> bytes:
        """Of a module that has a `Batch` record and `play_on(batch, work)`."""
        entry = self._translate(run)
        machine, context = target_machine(), llvm.create_context()
        module = llvm.parse_assembly("", context)
        module.triple, module.data_layout = machine.triple, str(machine.target_data)
        for text in reversed(self._texts):
            module.link_in(llvm.parse_assembly(zlib.decompress(text).decode(), context))
        module.get_function(entry).name = ENTRY
        for symbol in (*module.functions, *module.global_variables):
            if not symbol.is_declaration and symbol.name != ENTRY:
                symbol.linkage = "internal"
        tuning = llvm.create_pipeline_tuning_options(speed_level=2)
        passes = llvm.create_pass_builder(machine, tuning)
        pruning = llvm.create_new_module_pass_manager()
        pruning.add_global_dead_code_eliminate_pass()  # the other kernel's pilot, for one
        pruning.run(module, llvm.create_pass_builder(machine, tuning))
        passes.getModulePassManager().run(module, passes)
        code = bytes(machine.emit_object(module))
        check_stands_alone(code)
        return code
