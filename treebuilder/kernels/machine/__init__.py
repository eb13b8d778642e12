"""What makes the kernels fast and knows nothing of Wordle: compiling, vectors and sorting.

docs/architecture.md lists what each file here takes from numba's internals.
"""

from treebuilder.running.compiler import require_numba

require_numba()
