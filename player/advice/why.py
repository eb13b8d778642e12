"""The reason for a hint. On the tree it is read from the node, with no planning. The twin is page/advice/why.js."""

from player.advice.constants import FAIR_CHANCE, FEW_ENOUGH_TO_WEIGH, GO_FOR_IT, WORTH_A_MENTION
from player.advice.standing import Standing
from player.game.figures import percent
from player.game.notation import capitals
from player.game.rules import is_win
from player.messages import message


def why(standing: Standing) -> str:
    guess, tree, alphabet = standing.guess, standing.tree, standing.tree.alphabet
    if standing.turns and is_win(standing.turns[-1][1]):
        return message("why.won", word=capitals(guess, alphabet))
    can_win, sizes = standing.groups()
    word, count, most = capitals(guess, alphabet), can_win + sum(sizes), max(sizes, default=0)
    if count == 1:
        return message("why.onlyWord", word=word)
    if count > FEW_ENOUGH_TO_WEIGH and standing.guesses_left != 1:
        return message("why.narrows", word=word, count=count, most=most)

    weights = standing.weights
    whole, best = sum(weights.values()), max(weights, key=weights.__getitem__)
    chance, best_chance = weights.get(guess, 0) / whole, weights[best] / whole
    if best_chance > WORTH_A_MENTION and (
        best in standing.limits.avoided or not tree.is_familiar(best)
    ):
        # Its odds rest on fine differences between words that nobody expects.
        if best == guess:
            return message("why.unusual", word=word, count=count)
        best_chance = 0
    facts: dict[str, int | str] = {"word": word, "count": count, "most": most}
    if can_win:
        key = _reason_to_try(chance, most, standing.guesses_left)
    elif standing.risk == 0 and best_chance > WORTH_A_MENTION:
        key = "why.makesCertain"
    else:
        key = "why.tellsApart" if most == 1 else "why.probes"
    reason = message(key, chance=percent(chance), **facts)
    if best == guess or best_chance <= WORTH_A_MENTION:
        return reason
    key = "why.goForOther" if best_chance >= GO_FOR_IT else "why.otherMayWin"
    return f"{reason} {message(key, word=capitals(best, alphabet), chance=percent(best_chance))}"


def _reason_to_try(chance: float, most: int, guesses_left: int) -> str:
    if guesses_left == 1:
        return "why.lastGuess"
    if chance >= GO_FOR_IT:
        return "why.goForIt"
    if most == 1:
        return "why.winsOrTells"
    return "why.winsOrNarrows" if chance >= FAIR_CHANCE else "why.narrows"
