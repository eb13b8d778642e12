"""Scripts that remake files of the repository. They run from a checkout, and are not in the wheel."""
