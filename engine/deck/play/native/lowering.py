"""Calls and loops as C has them. Only the compiling process imports this.

numba returns a status from each function, with the result behind a pointer, and gives each loop a
second counter. A kernel is thousands of short calls and loops that raise nothing, and its speed
goes by the size of its code.
"""

from types import SimpleNamespace
from typing import Any

from llvmlite import ir
from numba import extending, types
from numba.core import callconv, cgutils
from numba.core.imputils import RefType, iternext_impl
from numba.core.registry import cpu_target


class _PlainCalls(callconv.CPUCallConv):  # type: ignore[misc]
    def get_function_type(self, result: Any, kinds: Any) -> Any:
        arguments = self._get_arg_packer(kinds).argument_types
        return ir.FunctionType(self.get_return_type(result).pointee, arguments)

    def decorate_function(self, *_: Any, **__: Any) -> None:
        """There is no pointer to a result or an exception to mark."""

    def get_arguments(self, function: Any) -> Any:
        return function.args

    def return_value(self, builder: Any, value: Any) -> None:
        builder.ret(value)

    def call_function(self, builder: Any, callee: Any, result: Any, kinds: Any, args: Any) -> Any:
        value = builder.call(callee, self._get_arg_packer(kinds).as_arguments(builder, args))
        status = SimpleNamespace(is_error=cgutils.false_bit)
        return status, self.context.get_returned_value(builder, result, value)

    def return_status_propagate(self, builder: Any, _: Any) -> None:
        builder.unreachable()

    def return_user_exc(self, builder: Any, *_: Any, **__: Any) -> None:
        builder.unreachable()  # A tuple's index goes unchecked, as a list's does.


def _first(context: Any, builder: Any, signature: Any, args: Any) -> Any:
    bounds = context.make_helper(builder, signature.args[0], args[0])
    loop = context.make_helper(builder, signature.return_type)
    loop.iter = cgutils.alloca_once_value(builder, bounds.start)
    loop.stop, loop.step = bounds.stop, bounds.step
    return loop._getvalue()


def _next(context: Any, builder: Any, signature: Any, args: Any, result: Any) -> None:
    loop = context.make_helper(builder, signature.args[0], args[0])
    value, rises = builder.load(loop.iter), builder.icmp_signed(">", loop.step, loop.step.type(0))
    below, above = (builder.icmp_signed(each, value, loop.stop) for each in "<>")
    result.set_valid(builder.select(rises, below, above))
    result.yield_(value)
    builder.store(builder.add(value, loop.step, flags=["nsw"]), loop.iter)


def register() -> None:
    context = cpu_target.target_context
    type(context).call_conv = property(_PlainCalls)
    context.create_cfunc_wrapper = context.create_cpython_wrapper = lambda *_, **__: None
    for name in ("getiter", "iternext"):
        del context._defns[name]
    extending.lower_builtin("getiter", types.range_state64_type)(_first)
    loop_on = iternext_impl(RefType.UNTRACKED)(_next)
    extending.lower_builtin("iternext", types.range_iter64_type)(loop_on)
