"""The heuristic strategies. Each is a function that scores a pool of guesses, higher being better."""
