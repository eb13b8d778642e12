"""Other solvers' tree formats. Each module has `write(tree)`, and all but dot have `read(text)`."""
