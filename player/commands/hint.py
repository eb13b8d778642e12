from argparse import Namespace

from player.commands.console import Parser, positive, print_json, say
from player.commands.options import (
    add_anyway_option,
    add_nudge_option,
    add_tree_options,
    chosen_tree,
    offering_anyway,
    take_template,
    walk_for,
)
from player.commands.sentences import likeliest, option_rows, warning
from player.errors import InputError
from player.game.notation import joined_rows, parse_turn
from player.walk import Walk

EXAMPLES = (
    "wordle-player hint",
    "wordle-player hint crane:BBYBG --top 3 --try slate",
    "wordle-player hint --tree optimal --nudge 2 salet:BBBYB",
    "wordle-player hint --boards 2 crane:BBYBG,GBBBB",
)
LIKELIEST_SHOWN = 5


def add_arguments(parser: Parser) -> None:
    add_tree_options(parser)
    parser.add_argument("--json", action="store_true", help="print a JSON object")
    parser.add_argument(
        "--top", type=positive, metavar="N", help="the N best guesses, and the likeliest answers"
    )
    parser.add_argument(
        "--try",
        dest="tried",
        action="append",
        default=[],
        metavar="WORD",
        help="also weigh up this guess; repeatable",
    )
    parser.add_argument(
        "--likeliest",
        type=positive,
        metavar="N",
        help="the N likeliest answers, with their chances",
    )
    add_nudge_option(parser)
    add_anyway_option(parser)
    parser.add_argument(
        "turns",
        nargs="*",
        metavar="GUESS:PATTERN",
        help="B is grey, Y yellow, G green. A template such as m____ gives letters beforehand",
    )


def run(arguments: Namespace) -> None:
    if arguments.boards:
        from player.commands.boards import batch

        batch.hint(arguments)
        return
    if arguments.nudge and (arguments.top or arguments.tried or arguments.likeliest):
        raise InputError("--nudge hides the words that --top, --try and --likeliest would show")
    if arguments.top and not arguments.likeliest:
        arguments.likeliest = LIKELIEST_SHOWN
    walk = _walk_after_turns(arguments)
    if arguments.json:
        print_json(_facts(walk, arguments))
    else:
        _tell(walk, arguments)


def _walk_after_turns(arguments: Namespace) -> Walk:
    tree = chosen_tree(arguments, arguments.tree)
    template, rows = take_template(joined_rows(arguments.turns), tree)
    if any("," in row.rpartition(":")[2] for row in rows):
        raise InputError("a row with several patterns needs --boards N")
    turns = tuple(parse_turn(text, tree.length, tree.alphabet) for text in rows)
    if turns[: len(tree.start)] == tree.start:  # the rows before a --from tree may be given or not
        turns = turns[len(tree.start) :]
    walk = walk_for(tree, arguments, template)
    with offering_anyway():
        for guess, pattern in turns:
            walk.play(pattern, guess, anyway=arguments.anyway)
    return walk


def _facts(walk: Walk, arguments: Namespace) -> dict[str, object]:
    is_nudge, risk = arguments.nudge and not walk.solved, walk.risk
    facts: dict[str, object] = {
        **({"nudge": walk.nudge(arguments.nudge)} if is_nudge else {"guess": walk.guess}),
        "remaining": walk.remaining,
        "solved": walk.solved,
        "turn": len(walk.turns) + (not walk.solved),
        "guaranteed": risk == 0,
        "risk": risk,
        **(
            {}
            if walk.tree.mode == "normal"
            else {"guaranteed_if_likely": walk.guaranteed_if_likely}
        ),
    }
    if not is_nudge:
        facts["why"] = walk.why
    if risk != 0 and not is_nudge:
        facts["at_risk"] = walk.at_risk()
    if arguments.top or arguments.tried:
        options = walk.options(arguments.top or 1, arguments.tried)
        facts["options"] = [
            option._replace(expected=round(option.expected, 4))._asdict() for option in options
        ]
    if arguments.likeliest:
        chances = list(walk.chances().items())[: arguments.likeliest]
        facts["likeliest"] = [{"answer": word, "chance": chance} for word, chance in chances]
    return facts


def _tell(walk: Walk, arguments: Namespace) -> None:
    if walk.solved:
        print(walk.guess, flush=True)
        say(f"solved in {len(walk.turns)}")
        return
    if arguments.top or arguments.tried:
        from player.commands.tables import (
            print_rows,
        )  # a plain hint loads nothing that it can spare

        print_rows(option_rows(walk.options(arguments.top or 1, arguments.tried)))
    else:
        print(walk.nudge(arguments.nudge) if arguments.nudge else walk.guess)
    if arguments.likeliest:
        print(f"answers: {likeliest(walk.chances(), arguments.likeliest)}")
    print(end="", flush=True)
    say(f"possible answers: {walk.remaining:,}")
    if not arguments.nudge:
        say(walk.why)
    if not walk.guaranteed:
        say(warning(walk, with_words=not arguments.nudge))
