// docs/javascript.md in the project wordle-trees is the manual.

/** A guess, and its colours as B (grey), Y (yellow) and G (green). */
export type Turn = [guess: string, pattern: string];

/** `"crane:BYBBG moist:BBBBB"`, where a space may stand for a colon; or such rows, or turns, one by one. */
export type Rows = string | Iterable<string | readonly string[]>;

export interface WalkOptions {
  /** Play by hard mode's rules. */
  hard?: boolean;
  /** `false` takes the fewest guesses, in any words. */
  familiar?: boolean;
  /** The name of one of the module's trees. By default, the first that suits `familiar`. */
  tree?: string;
}

export interface Anyway {
  /** Take a guess that is not in the word list. */
  anyway?: boolean;
}

export interface Tree {
  name: string;
  mode: "normal" | "hard" | "strict";
  /** Of a word, in tiles. */
  length: number;
  /** How many guesses a game allows. */
  attempts: number;
  /** The last day whose answer the tree knows of, as YYYY-MM-DD. */
  historyUntil: string | null;
  /** Colours a guess by this game's own tiles and accents. */
  feedback(guess: string, answer: string): string;
}

/** One game. On the tree a hint is a lookup; off it, the first member that needs the hint plans it. */
export class Walk {
  constructor(options?: WalkOptions);
  /** A game that has these rows behind it. */
  static fromRows(rows: Rows, options?: WalkOptions & Anyway): Walk;

  readonly tree: Tree;
  /** The word to play next, or the answer once the game is solved. */
  readonly guess: string;
  /** The reason for that word, and whether a player could simply go for the win. */
  readonly why: string;
  readonly turns: Turn[];
  readonly solved: boolean;
  /** How many answers are still possible. */
  readonly remaining: number;
  /** Whether following the hints is sure to win within the limit. */
  readonly guaranteed: boolean;
  /** Whether it is sure at least if the answer is one of hard mode's likely words. */
  readonly guaranteedIfLikely: boolean;
  /** The chance of going over the limit; null while it is not worked out. */
  readonly risk: number | null;
  /** The most guesses that the whole game can take. Off the tree, it can take many seconds. */
  readonly worstCase: number;

  /** The colours, in any notation, of the hint or of another guess. An error changes nothing. */
  play(pattern: string, guess?: string | null, options?: Anyway): void;
  undo(): void;
  restart(): void;

  /** The answers still possible, likeliest first. */
  candidates(): string[];
  /** The probability of each of them. */
  chances(): Record<string, number>;
  /** The answers behind the risk, likeliest first. */
  atRisk(): string[] | null;
  /** The `top` best guesses, five by default, with the hint first; and then the words of `also`. */
  options(top?: number, also?: string | readonly string[]): Option[];
  /** True sentences about the likely answers that spell none, from level 1, vague, to 3, pointed. */
  nudge(level?: number): string;
  /** A grade for each turn. The `answer` is for a game that was not won. */
  review(answer?: string | null): Grade[];
  /** The whole review: its grades and sentences, and the hints' own game. */
  recap(answer?: string | null): Recap;
}

/** A guess, and each board's colours: null once it is solved, and "?" while it is hidden. */
export type BoardsTurn = [guess: string, patterns: (string | null)[]];

export interface BoardsOptions {
  /** The tree whose words and weights to use. By default, the original lists; or the first tree's, if the module was given its trees. */
  tree?: string;
  /** Keep to words that people know. By default it holds unless a tree is named. */
  familiar?: boolean;
}

/** One game of several boards, as in Quordle. Boards and rows are counted from 0. */
export class Boards {
  constructor(count: number, options?: BoardsOptions);

  readonly count: number;
  readonly attempts: number;
  /** The word to play next, or the last answer once all are solved. It plans, for up to a second. */
  readonly guess: string;
  /** The reason for that word. */
  readonly why: string;
  readonly turns: BoardsTurn[];
  readonly solved: boolean;
  /** How many answers are still possible on each board: none once it is solved. */
  readonly remaining: number[];
  /** The boards that did not show their colours for the last guess. */
  readonly hidden: number[];
  /** The boards that are neither solved nor hidden. */
  readonly inPlay: number[];

  /** The colours for every board, every unsolved one or every one in play. An error names its board, and changes nothing. */
  play(patterns: string | readonly (string | null)[], guess?: string | null, options?: Anyway): void;
  /** Once a hidden board comes into play: that board, and the first row that it has yet to show. */
  unseenRow(): [board: number, row: number] | null;
  /** The colours that a hidden board now shows for an earlier row. */
  reveal(board: number, row: number, pattern: string): void;
  undo(): void;
  restart(): void;

  /** Each board's possible answers, likeliest first. */
  candidates(): string[][];
}

/** A guess, if the hints are followed after it. */
export interface Option {
  guess: string;
  /** Guesses from this one on. */
  expected: number;
  risk: number | null;
  canWin: boolean;
}

/** One turn of a review. docs/review.md says what each field means. */
export interface Grade {
  turn: number;
  guess: string;
  pattern: string;
  before: number;
  after: number;
  best: string;
  expected: number;
  cost: number;
  luck: number;
  riskedTheWin: boolean;
  skill: number;
  risk: number | null;
  hintRisk: number | null;
  chance: number;
  usedBefore: boolean;
  likely: number;
  groups: number;
  better: Better | null;
  ignored: Ignored[];
  left: string[];
}

/** A clue that a guess ignored. */
export interface Ignored {
  kind: "grey" | "same_place" | "too_many" | "green" | "yellow";
  letter: string;
  /** From 1, for a clue that is about one place. */
  place: number | null;
}

/** The groups into which a guess splits the likely words, the largest first. */
export interface Groups {
  guess: string;
  sizes: number[];
}

/** A familiar word that was clearly better than the one played. */
export interface Better {
  guess: string;
  saves: number;
  risk: number | null;
  chance: number;
  groups: number;
}

export interface Recap {
  outcome: "won" | "lost" | "unfinished";
  rows: Turn[];
  attempts: number;
  hard: boolean;
  answer: string | null;
  /** The game that the hints play for the answer. */
  hints: Turn[] | null;
  /** The same, from the player's own opener. */
  hintsAfterOpener: Turn[] | null;
  skill: number;
  luck: number;
  turns: (Grade & { verdict: string; picture: Groups[] | null; arithmetic: string[] })[];
  /** The one thing that is worth learning. */
  lesson: string;
  /** Sentences that set the player beside the hints, and beside other people. */
  comparisons: string[];
  headline: string[];
  /** For a chat. It names no word. */
  summary: string;
}

/** The pattern that a guess shows. Letter case does not matter, and each character is a tile. */
export function feedback(guess: string, answer: string): string;

/** Every result in a whole chat, or in one message by `player` or `sent` on a day, as YYYY-MM-DD. */
export function readShares(text: string, options?: { player?: string; sent?: string }): Share[];

export interface Share {
  player: string | null;
  /** In lower case, such as "wordle"; null for a grid with no heading. */
  game: string | null;
  /** The puzzle's. */
  number: number | null;
  date: string | null;
  /** null for a loss. */
  score: number | null;
  attempts: number;
  hard: boolean;
  /** The patterns. */
  rows: string[];
  line: number;
  /** Why the result should not be counted. */
  problem: string | null;
}

export class WordleError extends Error {}
/** A word, pattern or option cannot be used. */
export class InputError extends WordleError {}
/** No allowed word fits the colours. */
export class NoSolutionError extends WordleError {}
