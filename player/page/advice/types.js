// @ts-check
// The facts of a review. Their twins in player/advice/ say what each field is.

/** @import { Grade } from "../api/types.js" */

/** @typedef {{guess: string, pattern: string}} Turn */
/** @typedef {Map<string, number>} Weights */
/** @typedef {{weights: Weights, even: Weights, likely: string[], familiar: string[]}} Field */
/** @typedef {{guess: string, expected: number, risk: number | null}} Option */
/** @typedef {{option: Option, saves: number, kept: number, isSafer: boolean, isClear: boolean, merit: number}} Edge */
/** @typedef {{grade: Grade, earlier: Turn[], before: Field, after: Field | null, hint: Edge, rival: Edge | null}} Row */

/**
 * @typedef {object} Review
 * @property {any} game As it was before its tree learned of the answer
 * @property {Turn[]} turns
 * @property {string | null} answer
 * @property {boolean} isOver
 * @property {(...words: string[]) => string} named
 */
