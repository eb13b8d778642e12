"""Certificates that a tree is optimal. docs/certificates.md gives the rules and the format.

To believe one, read game.py and checker.py. A fault elsewhere cannot make a false claim pass.
"""
