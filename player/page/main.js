// The page. Every act changes the session's state, and the whole view is then drawn from that.

import { adviceFor, onAdvice } from "./advice/client.js";
import { NUDGE_LEVELS } from "./advice/nudges.js";
import { gameOf } from "./game/games.js";
import { readGrid, wordProblem } from "./game/position.js";
import { typedWord } from "./game/spelling.js";
import { addRow, newGame, setHard } from "./state/edits.js";
import { favouriteOpener } from "./state/preferences.js";
import { current, followAddress, onChange, undo } from "./state/session.js";
import { drawDock } from "./view/dock.js";
import { byId } from "./view/dom.js";
import { drawExplorer } from "./view/explorer.js";
import { drawGrid, revealProblem, rowItems, tileOf } from "./view/grid.js";
import { listenToGrid, refreshFields } from "./view/input.js";
import { drawNotice } from "./view/notice.js";
import { drawPanels } from "./view/panels.js";
import { drawPreferences, listenToPreferences } from "./view/preferences.js";
import { drawReview } from "./view/review.js";
import { listenToSettings, wantsNoSpoilers } from "./view/settings.js";
import { once } from "./view/taps.js";

// What lasts only until the grid next changes.
const FRESH = { slip: null, addressProblem: null, nudges: 0, tried: [], triedProblem: null };
let passing = FRESH;
let isGoingOn = false; // past the last attempt, for games that allow more

const actions = {
  play(word, event) {
    const index = addRow(word);
    if (event.detail === 0) tileOf(index, 0).focus(); // a key, so B, Y and G come next
    rowItems()[index].scrollIntoView({ block: "nearest" });
  },
  nudge: () => show({ nudges: passing.nudges + 1 }),
  goOn() {
    isGoingOn = true;
    draw();
  },
  restart() {
    newGame();
    scrollTo(0, 0);
  },
  showProblem: () => revealProblem(0),
};

function show(changes) {
  passing = { ...passing, ...changes };
  draw();
}

function draw() {
  const { rows } = current();
  const game = gameOf(current());
  const position = readGrid(game, rows);
  if (rows.length === 0) isGoingOn = false;
  const isOver = Boolean(position.won || (position.lost && !isGoingOn));
  const advice = adviceFor(game, position, { isOver, tried: passing.tried, opener: favouriteOpener(game) });
  const isSecret = wantsNoSpoilers() && !isOver && passing.nudges <= NUDGE_LEVELS;
  const view = { game, rows, position, advice, isOver, isSecret, ...passing };

  const focused = document.activeElement;
  byId("hard").checked = game.mode !== "normal";
  byId("hard").disabled = game.isAlwaysHard;
  drawPreferences(game);
  byId("about").textContent = game.historyUntil ? `Knows the past answers up to ${game.historyUntil}.` : "";
  drawNotice(passing.addressProblem);
  drawGrid(view);
  refreshFields();
  drawDock(view, actions);
  drawPanels(view, actions.play);
  drawReview(view);
  drawExplorer(view);
  if (!focused.isConnected || focused.closest("[hidden], [inert]")) byId("suggestion").focus({ preventScroll: true });
}

function tryWord(event) {
  event.preventDefault();
  const game = gameOf(current());
  const word = typedWord(byId("try-word").value, game);
  const problem = wordProblem(game, readGrid(game, current().rows).turns, word);
  if (!problem) byId("try-word").value = "";
  show({ triedProblem: problem?.text, tried: problem ? passing.tried : [...new Set([...passing.tried, word])] });
}

function openAddress(opening) {
  show({ addressProblem: followAddress({ opening }) });
}

byId("hard").onchange = ({ target }) => setHard(target.checked);
byId("undo").onclick = undo;
byId("restart").onclick = once(actions.restart);
byId("try").onsubmit = tryWord;
byId("explorer").ontoggle = byId("filter").oninput = draw;
document.onvisibilitychange = draw; // a phone may bring the page back on another day
window.onhashchange = () => openAddress(false);
new ResizeObserver(() =>
  document.documentElement.style.setProperty("--dock", `${byId("dock").offsetHeight}px`),
).observe(byId("dock"));
listenToSettings(draw);
listenToPreferences(draw);
listenToGrid((index, text) => {
  show({ slip: { index, text } });
  revealProblem(0);
});
onAdvice(draw);
onChange(() => {
  show(FRESH);
  revealProblem();
});
openAddress(true);
if (document.querySelector("link[rel=manifest]")) navigator.serviceWorker?.register("offline.js");
