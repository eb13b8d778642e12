#!/usr/bin/env bash
# Keeps the site's history on a branch of its own, since a runner keeps nothing. In a clone:
#
#   REMOTE=URL history-branch.sh restore    before `make site`
#   REMOTE=URL history-branch.sh save       after it, even if it failed; prints the branch's commit
set -euo pipefail
shopt -s inherit_errexit
: "${REMOTE:?must be the address of the repository}"

branch=refs/heads/site-history
restored=refs/site-history/restored # the commit that this run started from
file=build/site-work/history.txt

export GIT_AUTHOR_NAME="github-actions[bot]" GIT_COMMITTER_NAME="github-actions[bot]"
export GIT_AUTHOR_EMAIL="41898282+github-actions[bot]@users.noreply.github.com"
export GIT_COMMITTER_EMAIL=$GIT_AUTHOR_EMAIL

restore() {
  mkdir -p "$(dirname "$file")"
  # This fails if the remote cannot be read, and prints nothing only if it has no such branch.
  found=$(with_retries git ls-remote "$REMOTE" "$branch")
  if [ -n "$found" ]; then
    with_retries git fetch --quiet --depth 1 "$REMOTE" "+$branch:$restored"
    git cat-file -e "$restored:history.txt"
    git show "$restored:history.txt" >"$file"
  else
    # Make the branch now: if that is forbidden, no day should be fetched only to be lost.
    touch "$file"
    push -m "Start the site's history"
  fi
}

save() {
  before=$(git rev-parse --verify "$restored:history.txt")
  if [ "$(git hash-object "$file")" != "$before" ]; then
    push -p "$restored" -m "Add the days that were fetched"
  fi
  git rev-parse "$restored"
}

# Commits the one file, without touching the checkout. The push is not forced, so it can undo nothing.
push() {
  blob=$(git hash-object -w "$file")
  tree=$(printf '100644 blob %s\thistory.txt\n' "$blob" | git mktree)
  commit=$(git commit-tree "$@" "$tree")
  with_retries git push --quiet "$REMOTE" "$commit:$branch"
  git update-ref "$restored" "$commit"
}

with_retries() {
  for seconds in ${RETRY_SECONDS-5 20 60}; do
    "$@" && return
    sleep "$seconds"
  done
  "$@"
}

case "${1-}" in
restore) restore ;;
save) save ;;
*) echo "usage: $0 restore|save" >&2 && exit 2 ;;
esac
