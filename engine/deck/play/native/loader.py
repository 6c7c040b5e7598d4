"""From an object file to a function. Importing this loads LLVM, which takes 45 MB."""

import ctypes
from typing import Any

import llvmlite.binding as llvm

ENTRY = "play_on"
# All that a kernel may call outside itself. LLVM turns loops that fill or copy into these.
LENT = {"memset": ctypes.memset, "memmove": ctypes.memmove, "memcpy": ctypes.memmove}
# ctypes releases the GIL for the length of the call.
_SIGNATURE = ctypes.CFUNCTYPE(None, ctypes.c_void_p, ctypes.c_int64)


def target_machine() -> Any:
    """For any processor of this architecture, so that a cache can be moved between machines."""
    llvm.initialize_native_target()
    llvm.initialize_native_asmprinter()
    return llvm.Target.from_triple(llvm.get_process_triple()).create_target_machine(jit=True)


class Kernel:
    """A pilot's `run.play_on`, for a batch that `records.packed` made."""

    def __init__(self, object_file: bytes) -> None:
        self._engine = llvm.create_mcjit_compiler(llvm.parse_assembly(""), target_machine())
        for name, function in LENT.items():
            llvm.add_symbol(name, ctypes.cast(function, ctypes.c_void_p).value)
        self._engine.add_object_file(llvm.ObjectFileRef.from_data(object_file))
        self._engine.finalize_object()
        self._function = _SIGNATURE(self._engine.get_function_address(ENTRY))

    def __call__(self, batch: Any, work: int) -> None:
        self._function(batch.base.ctypes.data, work)
