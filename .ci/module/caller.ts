// A program that uses the installed module. It is checked with neither the DOM's types nor Node's.

import { Boards, InputError, Walk, feedback, readShares, type Option, type Recap } from "wordle-trees";

function check(claim: boolean, what: string): void {
  if (!claim) throw new Error(`not so: ${what}`);
}

const walk = Walk.fromRows("crane:BYBBG", { hard: true });
const [hint]: Option[] = walk.options(3);
check(hint.guess === walk.guess, "the hint is the first option");
while (!walk.solved) walk.play(feedback(walk.guess, "shire"));
const recap: Recap = Walk.fromRows(walk.turns, { hard: true }).recap();
check(recap.outcome === "won" && recap.answer === "shire", "the hints win");

const [boards, answers] = [new Boards(2), ["cigar", "robot"]];
while (!boards.solved) boards.play(answers.map((answer) => feedback(boards.guess, answer)));
check(boards.turns.length <= boards.attempts, "both boards are solved in time");

check(readShares("Wordle 1,111 1/6\n🟩🟩🟩🟩🟩", { player: "Ann" })[0].score === 1, "a share text is read");

let refusal: unknown;
try {
  // @ts-expect-error
  new Walk({ hardMode: true });
} catch (error) {
  refusal = error;
}
check(refusal instanceof InputError, "an unknown option is refused");

/** Never called. tsc fails unless each of these lines is an error. */
export function mistakes(): void {
  // @ts-expect-error
  walk.guess = "crane";
  // @ts-expect-error
  walk.play(12002);
  // @ts-expect-error
  walk.risk.toFixed(2); // it may be null
  // @ts-expect-error
  hint.can_win;
  // @ts-expect-error
  recap.outcome === "drawn";
  // @ts-expect-error
  boards.remaining.toFixed(); // one for each board
}
