// The page. Every act changes the session's state, and the whole view is then drawn from that.

import { adviceFor, onAdvice } from "./advice/client.js";
import { NUDGE_LEVELS } from "./advice/nudges.js";
import { gameOf } from "./game/games.js";
import { readGrid, wordProblem } from "./game/position.js";
import { typedWord } from "./game/spelling.js";
import { addReviews, awaitingReview, followGrid, savedAnswer } from "./record/keeping.js";
import { keepSiteFresh, renewIfFree, sharedPicture } from "./site/installed.js";
import { addRow, newGame, setHard, stepBack } from "./state/edits.js";
import { favouriteOpener } from "./state/preferences.js";
import { current, followAddress, onChange } from "./state/session.js";
import { drawDock } from "./view/dock.js";
import { byId } from "./view/dom.js";
import { drawExplorer } from "./view/explorer.js";
import { drawFriends, listenToFriends } from "./view/friends.js";
import { drawGrid, letGo, revealProblem, rowItems, tileOf } from "./view/grid.js";
import { listenToGrid, refreshFields } from "./view/input.js";
import { drawFreshness, drawNotice } from "./view/notice.js";
import { drawPanels } from "./view/panels.js";
import { listenForPictures, takePicture } from "./view/picture.js";
import { drawPreferences, listenToPreferences } from "./view/preferences.js";
import { drawRecord, listenToRecord } from "./view/record.js";
import { drawReview } from "./view/review.js";
import { listenToSettings, wantsNoSpoilers } from "./view/settings.js";
import { once } from "./view/taps.js";

// What lasts only until the grid next changes.
const FRESH = {
  slip: null,
  notice: null,
  nudges: 0,
  asksForWords: false,
  tried: [],
  triedProblem: null,
  asksForReview: false,
  answer: null, // of a lost game, once the player has named it
  answerProblem: null,
  copied: null,
  chosenDate: null,
};
let passing = FRESH;
let hasActed = false; // since the page was opened or resumed

const actions = {
  play(word, event) {
    const index = addRow(word);
    if (event.detail === 0) tileOf(index, 0).focus(); // a key, so B, Y and G come next
    rowItems()[index].scrollIntoView({ block: "nearest" });
  },
  nudge: () => show({ nudges: passing.nudges + 1 }),
  showWords() {
    show({ asksForWords: true });
    byId(byId("review").hidden ? "answers" : "review").scrollIntoView();
  },
  restart() {
    newGame();
    scrollTo(0, 0);
  },
  showProblem: revealProblem,
};

function show(changes) {
  passing = { ...passing, ...changes };
  draw();
}

function readGame() {
  const state = current();
  const game = gameOf(state);
  const position = readGrid(game, state);
  const isOver = Boolean(position.won || (position.lost && !state.goesOn));
  return { game, rows: state.rows, started: state.started, changed: state.changed, position, isOver };
}

function draw() {
  const played = readGame();
  const { game, position, isOver } = played;
  const answer = passing.answer ?? savedAnswer(played);
  const wishes = { ...passing, isOver, answer, opener: favouriteOpener(game), earlier: awaitingReview() };
  const advice = adviceFor(game, position, wishes);
  // Under No spoilers the hint and the lists of words are asked for apart, and a loss gives neither away.
  const isSecret = wantsNoSpoilers() && !isOver && passing.nudges <= NUDGE_LEVELS;
  const hidesWords = wantsNoSpoilers() && !position.won && !passing.asksForWords;
  const view = { ...played, ...passing, advice, answer, isSecret, hidesWords };
  addReviews(view);

  const focused = document.activeElement;
  byId("hard").checked = game.mode !== "normal";
  byId("hard").disabled = game.isAlwaysHard;
  drawPreferences(game);
  drawFreshness(game);
  drawNotice(passing.notice);
  drawGrid(view);
  refreshFields();
  drawDock(view, actions);
  drawPanels(view, actions.play);
  drawReview(view, show);
  drawRecord(view);
  drawFriends(view);
  drawExplorer(view);
  if (!focused.isConnected || focused.closest("[hidden], [inert]")) byId("suggestion").focus({ preventScroll: true });
}

function tryWord(event) {
  event.preventDefault();
  const { game, position } = readGame();
  const word = typedWord(byId("try-word").value, game);
  const problem = wordProblem(game, position.turns, word);
  if (!problem) byId("try-word").value = "";
  show({ triedProblem: problem?.text, tried: problem ? passing.tried : [...new Set([...passing.tried, word])] });
}

function openAddress(isOpening) {
  const problem = followAddress({ isOpening });
  show({ notice: problem && `The address is not a game: ${problem}.` });
}

/** A game that has only just ended is left for its review. */
function isBetweenGames() {
  const { rows, isOver } = readGame();
  return rows.length === 0 || (isOver && !hasActed);
}

byId("hard").onchange = ({ target }) => setHard(target.checked);
byId("undo").onclick = stepBack;
byId("restart").onclick = once(actions.restart);
byId("try").onsubmit = tryWord;
byId("explorer").ontoggle = byId("filter").oninput = draw;
document.onvisibilitychange = () => {
  hasActed = false;
  draw(); // a phone may bring the page back on another day
};
window.onhashchange = () => openAddress(false);
new ResizeObserver(() => {
  document.documentElement.style.setProperty("--dock", `${byId("dock").offsetHeight}px`);
  if (passing.slip) revealProblem(); // a hint that arrives late may make the dock taller
}).observe(byId("dock"));
listenToSettings(draw);
listenToPreferences(draw);
listenToRecord(draw);
listenToFriends(draw);
listenToGrid((index, text) => {
  show({ slip: { index, text } });
  revealProblem();
});
listenForPictures((notice) => {
  show({ notice });
  scrollTo(0, 0);
  revealProblem();
});
onAdvice(draw);
onChange(({ isTap, isLink }) => {
  hasActed = true;
  if (!isTap) letGo();
  followGrid(readGame(), { isLink });
  show(FRESH);
  if (!isTap) revealProblem();
  renewIfFree();
});
followGrid(readGame(), { isLink: true }); // the stored game has had its chance to be saved
openAddress(true);
// A shared picture starts a game, so it must be in the grid before the page may be replaced.
sharedPicture()
  .then((picture) => picture && takePicture(picture))
  .finally(() => keepSiteFresh(isBetweenGames));
