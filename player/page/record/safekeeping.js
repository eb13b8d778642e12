// @ts-check
// What to offer so that the browser does not clear the record, and when.

const FEW_GAMES = 3; // fewer are no loss worth an interruption, where clearing is rare
const GAMES_BETWEEN_OFFERS = 20;

/**
 * @typedef {object} Browser How the page is being run
 * @property {boolean} isSafariTab Safari clears a site after seven days without a visit, unless it is installed
 * @property {boolean} isAppleApp It is installed there, and so has a storage of its own
 * @property {boolean} isPersistent The browser has promised not to clear it when space runs low
 */

/**
 * The way out, if one is needed: "install" the page and take the record along, "bring" it into the
 * app that was just installed, or keep a "copy".
 * @param {Browser} browser
 * @param {number} games In the record
 */
export function wayOut({ isSafariTab, isAppleApp, isPersistent }, games) {
  if (isAppleApp) return "bring";
  if (games === 0) return null;
  return isSafariTab ? "install" : isPersistent ? null : "copy";
}

/**
 * Whether to make that offer beside the game, and not only under the record.
 * @param {ReturnType<typeof wayOut>} way
 * @param {{games: number, answeredAt: number | null, showsSavedGame: boolean}} record `answeredAt` is its size at the last answer
 */
export function isTimeToOffer(way, { games, answeredAt, showsSavedGame }) {
  if (way === "bring") return games === 0 && answeredAt === null;
  const isDue = answeredAt === null || games >= answeredAt + GAMES_BETWEEN_OFFERS;
  return way !== null && showsSavedGame && isDue && (way === "install" || games >= FEW_GAMES);
}
