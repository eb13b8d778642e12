// The page. Every act changes the stored state, and the whole view is then drawn from that.

import { adviceFor, onAdvice } from "./advice/client.js";
import { NUDGE_LEVELS } from "./advice/nudges.js";
import { newBoards } from "./boards/edits.js";
import { editBoards, shownBoards, undoBoards } from "./boards/session.js";
import { addBoardsScreen, drawBoards, showBoardsOutcome } from "./boards/view.js";
import { act, boardsTab, catchUp, current, device, followAddress, followScreen, isOnBoards, onChange } from "./browser.js";
import { message } from "./game/messages.js";
import { wordProblem } from "./game/position.js";
import { typedWord } from "./game/spelling.js";
import { checkVersion, keepSiteFresh, sharedPicture } from "./site/installed.js";
import { editRows, newGame } from "./state/actions.js";
import { isLeftOver, standing } from "./state/play.js";
import { favouriteOpener } from "./state/preferences.js";
import { addRow } from "./state/rows.js";
import { addReview, unreviewed } from "./state/saving.js";
import { undo } from "./state/session.js";
import { drawToast } from "./view/changes.js";
import { drawDock } from "./view/dock.js";
import { byId } from "./view/dom.js";
import { drawExplorer } from "./view/explorer.js";
import { isPickerOpen } from "./view/files.js";
import { drawFriends, hasUnkeptChat, listenToFriends } from "./view/friends.js";
import { drawGrid, letGo, revealProblem, rowItems, tileOf } from "./view/grid.js";
import { olderGamesToReview } from "./view/habits.js";
import { listenToGrid, refreshFields } from "./view/input.js";
import { drawPanels } from "./view/panels.js";
import { isReadingPicture, listenForPictures, takePicture } from "./view/picture.js";
import { drawPreferences, listenToPreferences } from "./view/preferences.js";
import { drawRecord, listenToRecord } from "./view/record.js";
import { drawReview } from "./view/review.js";
import { askToPersist, drawSafekeeping, listenToSafekeeping } from "./view/safekeeping.js";
import { currentScreen, listenToScreens, openScreen } from "./view/screens.js";
import { listenToSettings, wantsNoSpoilers } from "./view/settings.js";
import { drawSharing } from "./view/sharing.js";
import { once } from "./view/taps.js";
import { drawWhose } from "./view/whose.js";

// What lasts only until the next action.
const FRESH = {
  slip: null,
  notice: null, // why an address or a picture was of no use, or a game could not be saved
  change: null, // to the record, which can be taken back
  cheers: false,
  nudges: 0,
  asksForWords: false,
  tried: [],
  triedProblem: null,
  answerProblem: null,
  copied: null,
  chosenDay: null, // while the form for the game's day is open
};
let passing = FRESH;
let isReloading = false;

const actions = {
  show,
  play(word, event) {
    act(editRows, addRow(word));
    const index = current().rows.length - 1;
    if (event.detail === 0) tileOf(index, 0)?.focus(); // a key, so B, Y and G come next
    rowItems()[index]?.scrollIntoView({ block: "nearest" });
  },
  showWords() {
    show({ asksForWords: true });
    openScreen("game");
    byId(byId("answers").hidden ? "review" : "answers").scrollIntoView();
  },
  restart() {
    if (isOnBoards()) boardsTab.act(editBoards, newBoards());
    else act(newGame);
    scrollTo(0, 0);
  },
};

function show(changes) {
  passing = { ...passing, ...changes };
  draw();
}

function readView() {
  const [here, play, screen] = [device(), current(), currentScreen()];
  const stands = standing(here, play);
  const { game, position, isOver, named } = stands;
  const saved = document.hidden ? [] : [...unreviewed(here), ...olderGamesToReview(game)];
  const wishes = { isOver, named, saved, tried: passing.tried, asksForReview: screen === "review" };
  const advice = adviceFor(game, position, { ...wishes, opener: favouriteOpener(here, game) });
  advice.savedReviews.forEach((review, index) => review && addReview(here, saved[index], review));
  return {
    ...passing,
    ...stands,
    play,
    rows: play.rows,
    screen,
    advice,
    isLeftOver: isLeftOver(here, play),
    work: isReloading ? message("work.updating") : isReadingPicture() ? message("work.readingPicture") : null,
    // Under No spoilers the hint and the lists of words are asked for apart, and a loss gives neither away.
    isSecret: wantsNoSpoilers() && !isOver && passing.nudges <= NUDGE_LEVELS,
    hidesWords: wantsNoSpoilers() && !position.won && !passing.asksForWords,
  };
}

function draw() {
  const focused = document.activeElement;
  if (isOnBoards()) drawBoards();
  else drawGame(readView());
  if (!focused.isConnected || focused.closest("[hidden], :disabled")) byId("suggestion").focus({ preventScroll: true });
}

function drawGame(view) {
  drawPreferences(view);
  drawWhose(view, show);
  drawGrid(view);
  refreshFields();
  drawDock(view, actions);
  drawPanels(view, actions.play);
  drawReview(view, show);
  drawSharing(view, show);
  drawRecord(view);
  drawSafekeeping(view);
  drawFriends(view);
  drawExplorer(view);
  drawToast(view, show);
}

function showOutcome({ before, change = null, problem = null, follows = false }) {
  const play = current();
  const isAnotherGrid = play.kind !== before.kind || JSON.stringify(play.rows) !== JSON.stringify(before.rows);
  const isWon = (each) =>
    each.kind === "mine" && standing(device(), each).isFinished && standing(device(), each).position.won;
  // The row that had the focus may now hold another tab's word.
  if (follows && document.activeElement.closest("#grid")) document.activeElement.blur();
  letGo();
  if (isAnotherGrid && !follows) openScreen("game");
  show({ ...FRESH, change, notice: problem, cheers: isWon(play) && before.kind === "mine" && !isWon(before) });
  revealProblem();
  if (change) askToPersist();
  checkVersion({ follows });
}

function tryWord(event) {
  event.preventDefault();
  const { game, position } = standing(device(), current());
  const word = typedWord(byId("try-word").value, game);
  const problem = wordProblem(game, position.turns, word);
  if (!problem) byId("try-word").value = "";
  show({ triedProblem: problem?.text, tried: problem ? passing.tried : [...new Set([...passing.tried, word])] });
}

/** Whether a reload would cut short what the player is doing. */
function isBusy() {
  const isTyping = document.activeElement.matches("#grid *, #panels input, #dock input");
  return (
    (isOnBoards() ? shownBoards(boardsTab.current()).rows.length > 0 : currentScreen() !== "game") ||
    isTyping ||
    passing.chosenDay !== null ||
    isPickerOpen() ||
    isReadingPicture() ||
    hasUnkeptChat()
  );
}

/** Another tab may have played on, and a phone may bring the page back on another day. */
const refresh = () => catchUp() || draw();

byId("undo").onclick = () => (isOnBoards() ? boardsTab.act(undoBoards) : act(undo));
byId("restart").onclick = once(actions.restart);
byId("try").onsubmit = tryWord;
byId("explorer").ontoggle = byId("filter").oninput = draw;
document.onvisibilitychange = window.onstorage = window.onfocus = () => void refresh();
window.onhashchange = () => {
  scrollTo(0, 0);
  openScreen(followAddress({ isOpening: false }));
};
new ResizeObserver(() => {
  document.documentElement.style.setProperty("--dock", `${byId("dock").offsetHeight}px`);
  if (passing.slip) revealProblem(); // a hint that arrives late may make the dock taller
}).observe(byId("dock"));
addBoardsScreen(draw);
listenToScreens(() => {
  followScreen();
  show({ change: null, cheers: false, copied: null });
  checkVersion();
});
listenToSettings(draw);
listenToPreferences(draw);
listenToRecord(draw);
listenToSafekeeping(draw);
listenToFriends(draw);
listenToGrid((index, text) => {
  show({ slip: { index, text } });
  revealProblem();
});
listenForPictures((notice) => {
  show({ notice });
  openScreen("game");
  scrollTo(0, 0);
});
onAdvice(draw);
onChange({
  ofGame: showOutcome,
  ofBoards(problem) {
    showBoardsOutcome(problem);
    checkVersion({ follows: true }); // these games hold to no version
  },
});
openScreen(followAddress({ isOpening: true }));
// A shared picture starts a game, so it must be in the grid before the page may be replaced.
sharedPicture()
  .then((picture) => picture && takePicture(picture))
  .finally(() =>
    keepSiteFresh(isBusy, () => {
      isReloading = true;
      draw();
    }),
  );
