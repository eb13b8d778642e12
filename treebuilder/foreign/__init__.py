"""Other solvers' tree formats. Each has a module with `write(tree)` and `read(text)`.

`dot` and `cheat_sheet` only draw.
"""
