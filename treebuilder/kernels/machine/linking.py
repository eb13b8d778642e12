"""Compiling each helper just once, as part of the kernel that calls it.

numba optimises every function and turns it into machine code together with all that it calls, so a
helper five calls down is compiled six times. Python never calls a helper, so this keeps its LLVM form
for its callers and compiles only its global variables. Like cache.py, it leans on private attributes.
"""

import functools
from typing import Any

import llvmlite.binding as llvm
from numba import types
from numba.core import cgutils, compiler, compiler_machinery, typed_passes


class LinkOnly(compiler.Compiler):  # type: ignore[misc]
    attributes: tuple[str, ...] = ()  # LLVM's, for the helper

    def __init__(self, *arguments: Any) -> None:
        super().__init__(*arguments)
        context = self.state.targetctx
        context.call_unresolved = functools.partial(_call_by_name, context)
        self.state.library = library = context.codegen().create_library("helper")
        library._optimize_functions = functools.partial(_optimize, context, self.attributes)
        library._optimize_final_module = functools.partial(_set_code_aside, library)

    def define_pipelines(self) -> Any:
        (pipeline,) = super().define_pipelines()
        pipeline.passes = [
            (_AllowViews if step is typed_passes.NopythonTypeInference else step, description)
            for step, description in pipeline.passes
        ]
        pipeline.finalize()
        return [pipeline]


class Inlined(LinkOnly):
    # numba's own option passes to all that the helper calls, and changes their names.
    attributes = ("alwaysinline",)


@compiler_machinery.register_pass(mutates_CFG=True, analysis_only=False)
class _AllowViews(typed_passes.NopythonTypeInference):  # type: ignore[misc]
    """Lets a helper return an array. Kernels allocate none, so it needs no reference count."""

    _name = "allow_views"

    def run_pass(self, state: Any) -> Any:
        state.targetctx.enable_nrt = True
        changed = super().run_pass(state)
        state.targetctx.enable_nrt = False
        return changed


def widen_integers(dispatcher: Any) -> None:
    """Pass each parameter that is annotated `int` as an int64.

    numba would compile the helper again for each narrower type, and for each constant.
    """
    fold = dispatcher._compiler.fold_argument_types

    def fold_and_widen(arguments: Any, keywords: Any) -> Any:
        signature, folded = fold(arguments, keywords)
        pairs = zip(signature.parameters.values(), folded, strict=True)
        return signature, tuple(types.int64 if at.annotation is int else kind for at, kind in pairs)

    dispatcher._compiler.fold_argument_types = fold_and_widen


def _call_by_name(context: Any, builder: Any, name: str, signature: Any, arguments: Any) -> Any:
    """Lets helpers call one another in a ring. numba's way, by a pointer, crashes in cached code."""
    convention, result_type = context.call_conv, signature.return_type
    kind = convention.get_function_type(result_type, signature.args)
    callee = cgutils.get_or_insert_function(builder.module, kind, name)
    return convention.call_function(builder, callee, result_type, signature.args, arguments)[1]


def _optimize(context: Any, attributes: tuple[str, ...], module: Any) -> None:
    """As numba does it, but not for the functions that are only declared."""
    codegen = context.codegen()
    module.data_layout = codegen._data_layout
    for function in module.functions:
        if not function.is_declaration:
            for attribute in attributes:
                function.add_function_attribute(attribute)
            passes, pass_builder = codegen._function_pass_manager()
            passes.run(function, pass_builder)


def _set_code_aside(library: Any) -> None:
    library._finalized = True
    library._get_module_for_linking()  # which keeps a copy
    library._finalized = False
    names = (variable.name for variable in library._final_module.global_variables)
    environments = [f'@"{name}" = common global i8* null\n' for name in names if "NumbaEnv" in name]
    library._final_module = llvm.parse_assembly("".join(environments))
