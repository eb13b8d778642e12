"""What `hint`, `solve`, `assist` and `play` do with --boards."""
