"""Compiling each helper just once, as part of the kernel that calls it.

numba optimises every function and turns it into machine code together with all that it calls, so a
helper five calls down is compiled six times. Python never calls a helper, so this sets its LLVM form
aside until a kernel needs it. Like cache.py, it leans on private attributes.
"""

import functools
from typing import Any

import llvmlite.binding as llvm
from numba import types
from numba.core import cgutils, compiler, compiler_machinery, typed_passes

_PLAIN = {int: types.int64, bool: types.boolean}


class _Linker(compiler.Compiler):  # type: ignore[misc]
    def __init__(self, *arguments: Any) -> None:
        super().__init__(*arguments)
        context = self.state.targetctx
        context.call_unresolved = functools.partial(_call_by_name, context)
        self.state.library = self.library = library = context.codegen().create_library("kernel")
        library.helpers = []
        library.enable_object_caching()
        library.add_linking_library = self.note_callee
        library._optimize_functions = self.tidy
        library._optimize_final_module = self.finish

    def define_pipelines(self) -> Any:
        (pipeline,) = super().define_pipelines()
        pipeline.passes = [
            (_AllowViews if step is typed_passes.NopythonTypeInference else step, description)
            for step, description in pipeline.passes
        ]
        pipeline.finalize()
        return [pipeline]

    def note_callee(self, callee: Any) -> None:
        is_helper = hasattr(callee, "code_set_aside")
        (self.library.helpers if is_helper else self.library._linking_libraries).append(callee)

    def tidy(self, module: Any) -> None:
        """Only what makes the code small, as it is optimised later."""
        codegen, passes = self.library._codegen, llvm.create_new_function_pass_manager()
        module.data_layout, pass_builder = codegen._data_layout, codegen._pass_builder()
        passes.add_sroa_pass()
        passes.add_simplify_cfg_pass()
        for function in _defined(module):
            passes.run(function, pass_builder)


class Kernel(_Linker):
    def finish(self) -> None:
        """Link in every helper that is reached, and optimise them all together."""
        module, helpers = self.library._final_module, list(dict.fromkeys(self.library.helpers))
        public = {own.name for own in _defined(module) if own.linkage == llvm.Linkage.external}
        for helper in helpers:
            module.link_in(helper.code_set_aside, preserve=True)
            helpers += [callee for callee in dict.fromkeys(helper.helpers) if callee not in helpers]
        for function in _defined(module):
            if function.name not in public:
                function.linkage = llvm.Linkage.internal
        passes, pass_builder = self.library._codegen._module_pass_manager()
        passes.run(module, pass_builder)


class Helper(_Linker):
    def finish(self) -> None:
        """Leave numba only the helper's global variables to compile."""
        module = self.library.code_set_aside = self.library._final_module
        names = (own.name for own in module.global_variables if "NumbaEnv" in own.name)
        variables = "".join(f'@"{name}" = common global i8* null\n' for name in names)
        self.library._final_module = llvm.parse_assembly(variables)


class Inlined(Helper):
    """numba's own option for this would pass to all that the helper calls, and change their names."""

    def __init__(self, *arguments: Any) -> None:
        super().__init__(*arguments)
        self.library.add_ir_module = self.add_code

    def add_code(self, module: Any) -> None:
        for function in _defined(module):
            function.attributes.add("alwaysinline")
        type(self.library).add_ir_module(self.library, module)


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
    """Pass each parameter that is annotated `int` or `bool` as just that, in 64 bits or in one.

    numba would compile the helper again for each narrower type, and for each constant.
    """
    fold = dispatcher._compiler.fold_argument_types

    def fold_and_widen(arguments: Any, keywords: Any) -> Any:
        signature, folded = fold(arguments, keywords)
        pairs = zip(signature.parameters.values(), folded, strict=True)
        return signature, tuple(_PLAIN.get(at.annotation, kind) for at, kind in pairs)

    dispatcher._compiler.fold_argument_types = fold_and_widen


def _call_by_name(context: Any, builder: Any, name: str, signature: Any, arguments: Any) -> Any:
    """Lets helpers call one another in a ring. numba's way, by a pointer, crashes in cached code."""
    convention, result_type = context.call_conv, signature.return_type
    kind = convention.get_function_type(result_type, signature.args)
    callee = cgutils.get_or_insert_function(builder.module, kind, name)
    return convention.call_function(builder, callee, result_type, signature.args, arguments)[1]


def _defined(module: Any) -> list[Any]:
    return [function for function in module.functions if not function.is_declaration]
