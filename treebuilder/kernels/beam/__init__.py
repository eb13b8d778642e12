"""The search that tries only a few guesses in a large set, and that can weigh words and lose some.

It finds `daily`, `--beam` trees and the repairs of heuristics. It borrows the proof's memo, pools and
ceilings, but no proof of a total rests on it. Start at solve.py.
"""
