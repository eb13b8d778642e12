// @ts-check
// Figures that can be read at a glance: a record's, and a chat's players'. record/figures.js works them out.

import { TOP_SCORE, decimal, percent, rounded } from "../game/figures.js";
import { message } from "../game/messages.js";
import { guessesAGame } from "../record/figures.js";
import { monthName, shortDay } from "./days.js";
import { element, labelled, paragraph, table } from "./dom.js";

/** @typedef {Record<string, any>} Figures */

const MOST_PERIODS = 12;
const MOST_OPENERS = 10;

/** @param {number} figure */
const twoPlaces = (figure) => decimal(figure, 2);

/** @param {number} count */
const whole = (count) => decimal(count, 0);

/** @type {(main: unknown, aside: unknown) => HTMLElement} */
const withAside = (main, aside) => element("span", {}, main, aside && element("small", {}, aside));

/** @param {Figures} record */
export function recordSummary(record) {
  const { games, won, mean, compared, skill, luck } = record;
  const tallies = [
    [whole(games), message("tables.played")],
    [percent(won / games), message("tables.won")],
    [whole(record.currentStreak), message("tables.streak")],
    [whole(record.bestStreak), message("tables.bestStreak")],
  ].map(([figure, name]) => element("li", {}, element("strong", {}, figure), name));
  const comparison = compared > 0 && [
    message("tables.sameWords", { count: compared, own: twoPlaces(record.ownMean), hints: twoPlaces(record.hintsMean) }),
    ...(won < games ? [message("tables.lossCounts")] : []),
  ];
  return [
    element("ul", { className: "tallies" }, ...tallies),
    bars(record),
    won > 0 && paragraph(message("tables.meanOfWins", { mean: twoPlaces(mean) })),
    comparison && paragraph(comparison.join(" ")),
    skill !== null && luck !== null && paragraph(message("tables.skillAndLuck", { skill, luck, top: TOP_SCORE })),
  ];
}

/**
 * Each number of guesses and then the losses, with its count and its share of the largest count.
 * @param {Figures} figures
 */
function outcomes({ distribution, games, won }) {
  const counts = [...distribution, games - won];
  return counts.map((count, place) => {
    const isLoss = place === distribution.length;
    const bar = element("span", { className: isLoss ? "bar lost" : "bar" });
    bar.style.setProperty("--share", count / Math.max(...counts));
    return { score: isLoss ? null : place + 1, count, bar };
  });
}

/** @param {Figures} record */
function bars(record) {
  const items = outcomes(record).map(({ score, count, bar }) =>
    element("li", {}, element("span", {}, score ? whole(score) : message("tables.lost")), bar, whole(count)),
  );
  return labelled(element("ol", { className: "bars" }, ...items), message("tables.bars"));
}

/** @param {Figures} record */
export function recordTables({ games, isWeekly, periods, openers }) {
  if (games < 2) return [];
  const period = isWeekly ? message("tables.week") : message("tables.month");
  const latest = periods.slice(-MOST_PERIODS).reverse();
  return [
    ...groupTable(message("tables.overTime"), period, latest, isWeekly ? shortDay : monthName),
    ...groupTable(message("tables.openers"), message("tables.word"), openers.slice(0, MOST_OPENERS), (word) => word.toUpperCase()),
  ];
}

/**
 * @param {string} title
 * @param {string} heading
 * @param {Figures[]} groups
 * @param {(name: string) => string} written
 */
function groupTable(title, heading, groups, written) {
  const rows = groups.map(({ name, games, won, mean, compared, ownMean, hintsMean, skill, luck }) => [
    withAside(written(name), skill !== null && luck !== null && message("tables.groupSkill", { skill, luck })),
    whole(won),
    whole(games - won),
    won > 0 ? twoPlaces(mean) : "–",
    compared > 0 ? besideHints(ownMean - hintsMean) : "–",
  ]);
  const heads = [heading, message("tables.won"), message("tables.lost"), message("tables.guessesAWin"), message("tables.besideHints")];
  return rows.length > 0 ? [element("h3", {}, title), table(heads, rows)] : [];
}

/** @param {number} extra Guesses a game */
function besideHints(extra) {
  const size = rounded(Math.abs(extra), 1);
  return size === 0 ? message("tables.level") : withAside(decimal(size, 1), extra > 0 ? message("tables.more") : message("tables.fewer"));
}

/**
 * The best first. Players who are level share a rank.
 * @param {ReturnType<typeof import("../record/figures.js").figures>[]} players
 */
export function playerTable(players) {
  const ranked = [...players].sort((one, other) => guessesAGame(one) - guessesAGame(other));
  const means = ranked.map((player) => twoPlaces(guessesAGame(player)));
  const rows = ranked.map((player, place) => [
    element(
      "span",
      { className: "player" },
      element("b", {}, `${means.indexOf(means[place]) + 1}`),
      element("span", {}, element("bdi", {}, player.player), spread(player)),
    ),
    element("strong", {}, means[place]),
    withAside(whole(player.won), message("tables.outOf", { count: player.games })),
    whole(player.currentStreak),
  ]);
  const limit = ranked[0].distribution.length;
  return [
    element("h3", {}, message("tables.players")),
    table([message("tables.player"), message("tables.averageGuesses"), message("tables.won"), message("tables.streak")], rows),
    paragraph(message("tables.playersKey", { loss: limit + 1, limit }), "aside"),
  ];
}

/** @param {Figures} player */
function spread(player) {
  const all = outcomes(player);
  const words = all
    .filter(({ count }) => count)
    .map(({ score, count }) => (score ? message("tables.wonIn", { count, score }) : message("tables.lostGames", { count })));
  const picture = element("span", { className: "spread", title: words.join(", ") }, ...all.map(({ bar }) => bar));
  picture.setAttribute("role", "img");
  return labelled(picture, picture.title);
}
