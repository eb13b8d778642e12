// @ts-check
// The page's state, as types. docs/page.md says how each is stored.

/**
 * A row of the grid. Until it is `done` its colours count for nothing.
 * @typedef {object} Row
 * @property {string} word It may be unfinished
 * @property {string} pattern B, Y or G for each tile that the player has set and "-" for the others; "" if none is set
 * @property {boolean} done
 * @property {boolean} [anyway] The player's game took this word, though our list lacks it
 * @property {{place: number, kind: string}[]} [doubts] The tiles that a picture left unclear
 * @property {string[]} [others] What else that picture may say
 */

/**
 * One playing of a game. It is replaced whole, never altered.
 * @typedef {object} Play
 * @property {"mine" | "link" | "picture" | "what-if" | "correction"} kind
 * @property {string | null} day Null for a link, and for an empty grid that is for whatever day it is
 * @property {string} edition
 * @property {boolean} hard
 * @property {string | null} version Of the page that gives its hints; null until one has
 * @property {Row[]} rows
 * @property {number} changed When it was last touched, in milliseconds
 * @property {boolean} [goesOn] It allows guesses past the limit
 * @property {string} [answer] As the player named it after a loss
 * @property {Entry} [replaces] The entry that gives way to it: the one that is corrected, or that a what-if began from
 */

/**
 * The player's own game, and the play of any other kind that is shown in front of it.
 * @typedef {{mine: Play, visit: Play | null}} Plays
 */

/**
 * Where Undo goes back to, with what else the step did: its `change` to the record, and the earlier
 * value of a `preference` that it set.
 * @typedef {Plays & {change?: number, preference?: [string, unknown]}} Step
 */

/**
 * What all tabs show. `typing` is the row whose letters the last step took.
 * @typedef {Plays & {past: Step[], typing?: number}} Session
 */

/**
 * A day of the record, with the fields that docs/record.md lists.
 * @typedef {object} Entry
 * @property {string} date
 * @property {number | null} score
 * @property {string} game
 * @property {number} attempts
 * @property {boolean} hard
 * @property {string[]} [words]
 * @property {string[]} [patterns]
 * @property {string} [answer]
 * @property {number} [hints]
 * @property {number} [skill]
 * @property {number} [luck]
 * @property {boolean} [practice]
 * @property {unknown} [costs] Read it through `costsOf`
 */

/**
 * A line of the journal as it was read. Its entry is null if it is damaged.
 * @typedef {{text: string, entry: Entry | null}} Line
 */

/**
 * One change to the record, with all that is needed to take it back.
 * @typedef {object} Change
 * @property {number} id The time at which it was made
 * @property {"save" | "replace" | "move" | "correct" | "answer" | "remove" | "import" | "tidy"} what
 * @property {Swap[]} swaps
 * @property {string} [day]
 * @property {string} [edition] Whose hints are to review the game that it saved
 * @property {boolean} [isTakenBack]
 */

/**
 * The text under one key of the journal, before a change and after it. Null is none.
 * @typedef {{key: string, before: string | null, after: string | null}} Swap
 */

/**
 * The rules, lists and tree of an edition in one mode: see game/data.js.
 * @typedef {Record<string, any>} Game
 */

/**
 * @typedef {object} Data
 * @property {string} id
 * @property {{name: string}[]} editions
 * @property {{everyday: string, fewest: string} | null} wordChoice
 * @property {(choice: {edition: string, hard: boolean}) => Game} gameOf
 * @property {() => Game} boardsGame
 */

/**
 * All that the state depends on. A test makes its own, so nothing here needs a browser.
 * @typedef {{data: Data, store: import("./storage.js").Store, now: number}} Device
 */
