"""Compiling each helper just once, as part of the kernel that calls it.

numba optimises every function and turns it into machine code together with all that it calls, so a
helper five calls down is compiled six times. Python never calls a helper, so this keeps its LLVM form
for its callers and compiles only its global variables. Like cache.py, it leans on private attributes.
"""

import functools
from typing import Any

import llvmlite.binding as llvm
from numba.core import compiler


class LinkOnly(compiler.Compiler):  # type: ignore[misc]
    def __init__(self, *arguments: Any) -> None:
        super().__init__(*arguments)
        self.state.library = library = self.state.targetctx.codegen().create_library("helper")
        library._optimize_final_module = functools.partial(_set_code_aside, library)


def _set_code_aside(library: Any) -> None:
    library._finalized = True
    library._get_module_for_linking()  # which keeps a copy
    library._finalized = False
    names = (variable.name for variable in library._final_module.global_variables)
    environments = [f'@"{name}" = common global i8* null\n' for name in names if "NumbaEnv" in name]
    library._final_module = llvm.parse_assembly("".join(environments))
