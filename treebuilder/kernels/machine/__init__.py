"""What makes the kernels fast and knows nothing of Wordle: compiling, vectors and sorting."""
