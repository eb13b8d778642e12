// The settings of a game: its mode, familiar words or the fewest guesses, the tree, the opener, and saving.

import { act, currentGame, device, store } from "../browser.js";
import { EDITIONS, WORD_CHOICE } from "../game/games.js";
import { wordProblem } from "../game/position.js";
import { quoted, spelling, typedWord } from "../game/spelling.js";
import { isSaving, setSaving } from "../record/journal.js";
import { setEdition, setEverydayWords, setHard } from "../state/actions.js";
import { isPast } from "../state/play.js";
import { favouriteOpener, preferredChoice, setPreference } from "../state/preferences.js";
import { byId, element } from "./dom.js";
import { wantsNoSpoilers } from "./settings.js";

let openerProblem = null; // while there is one, the field keeps what was typed

export function listenToPreferences(redraw) {
  byId("hard").onchange = ({ target }) => act(setHard, target.checked);
  byId("saving").onchange = ({ target }) => {
    setSaving(store, target.checked);
    redraw();
  };

  byId("edition").append(...EDITIONS.map(({ name }) => element("option", { value: name }, name)));
  byId("edition-choice").hidden = EDITIONS.length === 1 || Boolean(WORD_CHOICE);
  byId("edition").onchange = ({ target }) => act(setEdition, target.value);

  byId("word-choice").hidden = !WORD_CHOICE;
  byId("everyday").onchange = ({ target }) => act(setEverydayWords, target.checked);

  byId("opener").onchange = ({ target }) => {
    const game = currentGame();
    const word = typedWord(target.value, game);
    openerProblem = word ? wordProblem(game, [], word) : null;
    if (!openerProblem) setPreference(device(), "opener", word || null);
    redraw();
  };
}

export function drawPreferences({ play, game }) {
  const { edition, hard } = isPast(device(), play) ? preferredChoice(device(), play.edition) : play;
  byId("hard").checked = hard || game.isAlwaysHard;
  byId("hard").disabled = game.isAlwaysHard;
  byId("saving").checked = isSaving(store);
  byId("edition").value = edition;
  byId("everyday").checked = edition === WORD_CHOICE?.everyday;

  const [field, favourite] = [byId("opener"), favouriteOpener(device(), game)];
  byId("opener-choice").hidden = game.start.length > 0;
  field.placeholder = game.root && !wantsNoSpoilers() ? quoted(game.root.guess, game) : "";
  byId("opener-problem").textContent = openerProblem?.text ?? "";
  if (!openerProblem && document.activeElement !== field) field.value = favourite ? spelling(favourite, game) : "";
}
