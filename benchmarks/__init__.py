"""Speed, measured on whole processes. docs/benchmarks.md has the method and the figures."""
