#!/usr/bin/env bash
# A short trial of both installed commands, for the systems on which the tests do not run.
set -euxo pipefail
cd "$(mktemp -d)"

wordle-player hint
wordle-player hint crane:BYBBG # off the tree, so the planner answers
wordle-player solve whiff kefir
wordle-player web --out wordle.html

wordle-builder build --strategy entropy --opener salet --jobs 2 --out entropy.json
wordle-builder build --strategy optimal --from crane:BBBBB --jobs 2 --out position.json
wordle-builder verify
wordle-builder verify entropy.json position.json
wordle-player solve --tree entropy.json whiff
wordle-builder site --no-fetch
