// @ts-check
// Figures that can be read at a glance: a record's, and a chat's players'. record/figures.js works them out.

import { percent, rounded } from "../game/figures.js";
import { counted } from "../game/spelling.js";
import { guessesAGame } from "../record/figures.js";
import { monthName, shortDay } from "./days.js";
import { element, labelled, paragraph, table } from "./dom.js";

/** @typedef {Record<string, any>} Figures */

const MOST_PERIODS = 12;
const MOST_OPENERS = 10;

/** @param {number} figure */
const twoPlaces = (figure) => rounded(figure, 2).toFixed(2);

/** @param {number} count */
const whole = (count) => count.toLocaleString("en");

/** @type {(main: unknown, aside: unknown) => HTMLElement} */
const withAside = (main, aside) => element("span", {}, main, aside && element("small", {}, aside));

/** @param {Figures} record */
export function recordSummary(record) {
  const { games, won, mean, compared, skill, luck } = record;
  const tallies = [
    [whole(games), "Played"],
    [percent(won / games), "Won"],
    [whole(record.currentStreak), "Streak"],
    [whole(record.bestStreak), "Best streak"],
  ].map(([figure, name]) => element("li", {}, element("strong", {}, figure), name));
  const same = compared > 1 ? counted(compared, "word") : "word";
  const loss = won < games ? " There, a loss counts as one guess over the limit." : "";
  return [
    element("ul", { className: "tallies" }, ...tallies),
    bars(record),
    won > 0 && paragraph(`Your wins took ${twoPlaces(mean)} guesses on average.`),
    compared > 0 &&
      paragraph(
        `On the same ${same}, you took ${twoPlaces(record.ownMean)} and the hints ${twoPlaces(record.hintsMean)}.${loss}`,
      ),
    skill !== null && paragraph(`Skill ${skill} and luck ${luck}, out of 99.`),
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
    return { name: isLoss ? "Lost" : `${place + 1}`, count, bar };
  });
}

/** @param {Figures} record */
function bars(record) {
  const items = outcomes(record).map(({ name, count, bar }) =>
    element("li", {}, element("span", {}, name), bar, whole(count)),
  );
  return labelled(element("ol", { className: "bars" }, ...items), "Games by guesses taken");
}

/** @param {Figures} record */
export function recordTables({ games, isWeekly, periods, openers }) {
  if (games < 2) return [];
  const latest = periods.slice(-MOST_PERIODS).reverse();
  return [
    ...groupTable("Over time", isWeekly ? "Week of" : "Month", latest, isWeekly ? shortDay : monthName),
    ...groupTable("Openers", "Word", openers.slice(0, MOST_OPENERS), (word) => word.toUpperCase()),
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
    withAside(written(name), skill !== null && `Skill ${skill}, luck ${luck}`),
    whole(won),
    whole(games - won),
    won > 0 ? twoPlaces(mean) : "–",
    compared > 0 ? besideHints(ownMean - hintsMean) : "–",
  ]);
  return rows.length > 0
    ? [element("h3", {}, title), table([heading, "Won", "Lost", "Guesses a win", "Beside the hints"], rows)]
    : [];
}

/** @param {number} extra Guesses a game */
function besideHints(extra) {
  const size = rounded(Math.abs(extra), 1);
  return size === 0 ? "level" : withAside(size.toFixed(1), extra > 0 ? "more" : "fewer");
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
    withAside(whole(player.won), `of ${whole(player.games)}`),
    whole(player.currentStreak),
  ]);
  const limit = ranked[0].distribution.length;
  return [
    element("h3", {}, "Players"),
    table(["Player", "Average guesses", "Won", "Streak"], rows),
    paragraph(`A loss counts as ${limit + 1} guesses. The bars are wins in 1 to ${limit}, and then losses.`, "aside"),
  ];
}

/** @param {Figures} player */
function spread(player) {
  const all = outcomes(player);
  const words = all
    .filter(({ count }) => count)
    .map(({ name, count }) => (name === "Lost" ? `${count} lost` : `${count} won in ${name}`));
  const picture = element("span", { className: "spread", title: words.join(", ") }, ...all.map(({ bar }) => bar));
  picture.setAttribute("role", "img");
  return labelled(picture, picture.title);
}
