// @ts-check
// What the parts of the view are drawn from. main.js puts it together.

/** @import { Change, Play, Row } from "../state/types.js" */

/**
 * @typedef {object} Extras
 * @property {Play} play
 * @property {Row[]} rows
 * @property {string} screen
 * @property {Record<string, any>} advice As far as it has come: see advice/client.js
 * @property {boolean} isLeftOver
 * @property {string | null} work What the page is busy with, if that holds up the hint
 * @property {boolean} isSecret The hint is kept back
 * @property {boolean} hidesWords So are the words that are left
 * @property {number} nudges
 * @property {boolean} cheers
 * @property {string | null} notice
 * @property {Change | null} change
 * @property {string | null} chosenDay
 * @property {string | null} copied
 */

/** @typedef {ReturnType<typeof import("../state/play.js").standing> & Extras} View */

/**
 * Sets what lasts until the next action, and draws again.
 * @typedef {(changes: Record<string, unknown>) => void} Show
 */
