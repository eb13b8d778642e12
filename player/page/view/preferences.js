// The settings that choose the hints: everyday words or the fewest guesses, the tree, and the opener.

import { EDITIONS, WORD_CHOICE, gameOf } from "../game/games.js";
import { wordProblem } from "../game/position.js";
import { quoted, spelling, typedWord } from "../game/spelling.js";
import { setEdition, setEverydayWords } from "../state/edits.js";
import { favouriteOpener, setFavouriteOpener } from "../state/preferences.js";
import { current } from "../state/session.js";
import { byId, element } from "./dom.js";

let openerProblem = null; // while there is one, the field keeps what was typed

export function listenToPreferences(redraw) {
  byId("edition").append(...EDITIONS.map(({ name }) => element("option", { value: name }, name)));
  byId("edition-choice").hidden = EDITIONS.length === 1 || Boolean(WORD_CHOICE);
  byId("edition").onchange = ({ target }) => setEdition(target.value);

  byId("word-choice").hidden = !WORD_CHOICE;
  byId("everyday").onchange = ({ target }) => setEverydayWords(target.checked);

  byId("opener").onchange = ({ target }) => {
    const game = gameOf(current());
    const word = typedWord(target.value, game);
    openerProblem = word ? wordProblem(game, [], word) : null;
    if (!openerProblem) setFavouriteOpener(word || null);
    redraw();
  };
}

export function drawPreferences(game) {
  const { edition } = current();
  byId("edition").value = edition;
  byId("everyday").checked = edition === WORD_CHOICE?.everyday;

  const [field, favourite] = [byId("opener"), favouriteOpener(game)];
  byId("opener-choice").hidden = game.start.length > 0;
  field.placeholder = game.root ? quoted(game.root.guess, game) : "";
  byId("opener-problem").textContent = openerProblem?.text ?? "";
  if (!openerProblem && document.activeElement !== field) field.value = favourite ? spelling(favourite, game) : "";
}
