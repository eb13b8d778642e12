"use strict";
// Words reach the page only through textContent and attributes, never as markup.

const COLOURS = "BYG";
const COLOUR_NAMES = { B: "absent", Y: "elsewhere in the word", G: "in its place" };
const KEYS = { b: "B", x: "B", 0: "B", y: "Y", 1: "Y", g: "G", 2: "G" };
const WORDS_ON_TREE = 8;
const WORDS_OFF_TREE = 16;
const MORE_WORDS = 200;
const RIGHT_TO_LEFT = /[\p{Script=Hebrew}\p{Script=Arabic}]/u;

const byId = (id) => document.getElementById(id);
const data = JSON.parse(byId("data").textContent);

let tree; // the embedded tree in use
let turns; // [{guess, pattern}] since the tree's start
let draft; // {guess, colours}: the row being coloured

// The rules: twins of player/rules.py.

function feedback(guess, answer) {
  const played = [...guess];
  const wanted = [...answer];
  const unmatched = wanted.filter((letter, place) => letter !== played[place]);
  return played
    .map((letter, place) => {
      if (letter === wanted[place]) return "G";
      const found = unmatched.indexOf(letter);
      if (found < 0) return "B";
      unmatched.splice(found, 1);
      return "Y";
    })
    .join("");
}

function whyIllegal(word) {
  if (tree.mode === "normal") return null;
  const letters = [...word];
  const copies = (list, letter) => list.filter((other) => other === letter).length;
  for (const { guess, pattern } of [...tree.start, ...turns]) {
    const played = [...guess];
    const moved = played.findIndex((letter, place) => pattern[place] === "G" && letters[place] !== letter);
    if (moved >= 0) return `letter ${moved + 1} must be ${played[moved]}`;
    const shown = played.filter((_, place) => pattern[place] !== "B");
    const missing = shown.find((letter) => copies(letters, letter) < copies(shown, letter));
    if (missing) return `it needs ${copies(shown, missing)} × ${missing}`;
    if (tree.mode === "strict" && feedback(guess, word) !== pattern) return `it does not fit ${guess}`;
  }
  return null;
}

const isWin = (pattern) => !/[BY]/.test(pattern);
const isSolved = () => turns.length > 0 && isWin(turns.at(-1).pattern);
const allowedWords = () => data.wordLists[tree.wordList];
const locale = () => (tree.alphabet.includes("ı") ? "tr" : "en");
const direction = () => (RIGHT_TO_LEFT.test(tree.alphabet) ? "rtl" : "ltr");
// Unicode's isolates keep such a word from reordering the sentence around it.
const isolated = (word) => (direction() === "rtl" ? `\u2067${word}\u2069` : word);

function fitting(rows) {
  const all = [...tree.start, ...rows];
  return allowedWords().filter((word) => all.every(({ guess, pattern }) => feedback(guess, word) === pattern));
}

// The tree.

/** The node that the turns lead to, or undefined once the game has left the tree. */
function currentNode() {
  return turns.reduce((node, turn) => (node?.guess === turn.guess ? node.next?.[turn.pattern] : undefined), tree.root);
}

const children = (node) => Object.values(node.next ?? {});
const height = (node) => 1 + Math.max(0, ...children(node).map(height));
const answersOf = (node) => [...(node.candidate === false ? [] : [node.guess]), ...children(node).flatMap(answersOf)];

function remainingWords(node) {
  if (!node) return fitting(turns);
  const answers = new Set(answersOf(node));
  return allowedWords().filter((word) => answers.has(word));
}

// Drawing.

function element(tag, properties = {}, ...content) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...content);
  return made;
}

function capital(letter) {
  const upper = letter.toLocaleUpperCase(locale());
  return [...upper].length === 1 ? upper : letter;
}

const plural = (count) => `${count.toLocaleString("en")} ${count === 1 ? "word" : "words"}`;

function fixedRow({ guess, pattern }) {
  const letters = [...guess];
  const tiles = letters.map((letter, place) => element("span", { className: `tile ${pattern[place]}` }, capital(letter)));
  const spoken = letters.map((letter, place) => `${letter} ${COLOUR_NAMES[pattern[place]]}`);
  const row = element("span", { className: "row", dir: direction() }, ...tiles);
  row.setAttribute("role", "img");
  row.setAttribute("aria-label", `${guess}: ${spoken.join(", ")}`);
  return row;
}

function paint(place, colour) {
  const tile = byId("tiles").children[place];
  draft.colours[place] = colour;
  tile.className = `tile ${colour}`;
  tile.setAttribute("aria-label", `Letter ${place + 1}, ${[...draft.guess][place]}: ${COLOUR_NAMES[colour]}`);
}

function startRow(guess) {
  draft = { guess, colours: [] };
  const number = tree.start.length + turns.length + 1;
  byId("prompt").textContent = `Guess ${number}: play “${guess}”, then tap the tiles to match.`;
  const tiles = [...guess].map((letter, place) => {
    const onclick = () => paint(place, COLOURS[(COLOURS.indexOf(draft.colours[place]) + 1) % COLOURS.length]);
    return element("button", { type: "button", onclick }, capital(letter));
  });
  byId("tiles").dir = direction();
  byId("tiles").replaceChildren(...tiles);
  tiles.forEach((_, place) => paint(place, "B"));
  byId("error").textContent = "";
}

function describe(node, words, guess) {
  const played = tree.start.length + turns.length;
  if (isSolved()) return `Solved in ${played}.`;
  if (!node) return `The game has left the tree. ${plural(words.length)} left, likeliest first:`;
  const worst = played + height(node);
  const limit = tree.limit ?? 6;
  const outlook = worst <= limit ? `each found by guess ${worst}` : `a win within ${limit} is not guaranteed`;
  return `Play ${isolated(guess)}. ${plural(words.length)} left; ${outlook}.`;
}

/** A node's branches, largest first. Each opens on demand, since a tree has thousands. */
function branchItems(node) {
  const size = (child) => child.remaining ?? 1;
  const sorted = Object.entries(node.next ?? {}).sort((one, other) => size(other[1]) - size(one[1]));
  return sorted.map(([pattern, child]) => {
    const label = [fixedRow({ guess: node.guess, pattern }), `${isolated(child.guess)} (${plural(size(child))})`];
    if (!child.next) return element("li", { className: "leaf" }, ...label);
    const list = element("ul");
    const ontoggle = () => list.childElementCount || list.append(...branchItems(child));
    return element("li", {}, element("details", { ontoggle }, element("summary", {}, ...label), list));
  });
}

function listWords(words, most) {
  const item = (label, onclick) => element("li", {}, element("button", { type: "button", onclick }, label));
  const items = words.slice(0, most).map((word) => item(word, () => useWord(word)));
  const showMore = () => {
    listWords(words, most + MORE_WORDS);
    byId("words").children[most].firstChild.focus();
  };
  if (words.length > most) items.push(item(`${(words.length - most).toLocaleString("en")} more…`, showMore));
  byId("words").replaceChildren(...items);
}

function draw() {
  const node = isSolved() ? undefined : currentNode();
  const words = isSolved() ? [] : remainingWords(node);
  const guess = node?.guess ?? words[0];
  byId("played").replaceChildren(...[...tree.start, ...turns].map((turn) => element("li", {}, fixedRow(turn))));
  byId("turn").hidden = byId("own").hidden = isSolved();
  byId("error").textContent = "";
  if (!isSolved()) startRow(guess);
  byId("status").textContent = describe(node, words, guess);
  listWords(words, node ? WORDS_ON_TREE : WORDS_OFF_TREE);
  byId("undo").disabled = byId("restart").disabled = turns.length === 0;
  byId("explore").hidden = !node?.next;
  byId("branches").replaceChildren(...(node ? branchItems(node) : []));
  store("sessionStorage", "game", turns);
}

// Acting.

function focusRow() {
  (isSolved() ? byId("restart") : byId("tiles").firstElementChild).focus();
}

function submitRow() {
  const rows = [...turns, { guess: draft.guess, pattern: draft.colours.join("") }];
  if (fitting(rows).length === 0) {
    byId("error").textContent = `No word fits row ${tree.start.length + rows.length}. Check its colours, or undo.`;
    return;
  }
  turns = rows;
  draw();
  focusRow();
}

function useWord(typed) {
  let word = typed.trim().normalize("NFC").toLocaleLowerCase(locale());
  if (!tree.alphabet.includes("ς")) word = word.replaceAll("ς", "σ");
  if (!allowedWords().includes(word)) {
    byId("error").textContent = `“${word}” is not in the word list.`;
  } else if (whyIllegal(word)) {
    byId("error").textContent = `“${word}” is not allowed in ${tree.mode} mode: ${whyIllegal(word)}.`;
  } else {
    byId("own-word").value = "";
    startRow(word);
    focusRow();
  }
}

function undo() {
  const { guess, pattern } = turns.pop();
  draw();
  startRow(guess);
  [...pattern].forEach((colour, place) => paint(place, colour));
  focusRow();
}

/** Take up the chosen tree, with the rows already played if they make sense under it. */
function chooseTree(rows) {
  tree = data.trees[byId("tree").selectedIndex];
  store("localStorage", "tree", tree.name);
  const isPlayable = rows.every(({ guess }) => allowedWords().includes(guess)) && fitting(rows).length > 0;
  turns = isPlayable ? rows : [];
  draw();
}

function onKey(event) {
  const tiles = [...byId("tiles").children];
  const place = Math.max(0, tiles.indexOf(event.target));
  const colour = KEYS[event.key.toLowerCase()];
  const right = direction() === "rtl" ? -1 : 1;
  const step = colour ? 1 : { ArrowLeft: -right, Backspace: -1, ArrowRight: right }[event.key];
  if (isSolved() || event.ctrlKey || event.metaKey || event.altKey || event.target.matches("input, select")) return;
  if (event.key === "Enter" && (tiles.includes(event.target) || event.target === document.body)) {
    event.preventDefault();
    submitRow();
  } else if (step) {
    event.preventDefault();
    if (colour) paint(place, colour);
    (tiles[place + step] ?? tiles[place]).focus();
  }
}

// Storage. A phone may reload the page while the game is in front, so the rows last as long as the tab.

function store(area, name, value) {
  try {
    window[area].setItem(`wordle-trees ${name}`, JSON.stringify(value));
  } catch {
    // Some browsers give a local file no storage.
  }
}

function stored(area, name) {
  try {
    return JSON.parse(window[area].getItem(`wordle-trees ${name}`));
  } catch {
    return null;
  }
}

// Appearance.

const prefersDark = matchMedia("(prefers-color-scheme: dark)");

function applyAppearance() {
  const theme = byId("theme").value;
  const contrast = byId("contrast").checked;
  document.documentElement.classList.toggle("dark", theme ? theme === "dark" : prefersDark.matches);
  document.documentElement.classList.toggle("contrast", contrast);
  store("localStorage", "appearance", { theme, contrast });
}

function recallAppearance() {
  const appearance = stored("localStorage", "appearance");
  byId("theme").value = appearance?.theme ?? "";
  byId("contrast").checked = appearance?.contrast ?? matchMedia("(prefers-contrast: more)").matches;
}

function onSubmit(id, action) {
  byId(id).onsubmit = (event) => {
    event.preventDefault();
    action();
  };
}

const lastTree = stored("localStorage", "tree");
byId("tree").append(...data.trees.map(({ name }) => element("option", { selected: name === lastTree }, name)));
byId("tree").onchange = () => chooseTree(turns);
byId("restart").onclick = () => {
  chooseTree([]);
  focusRow();
};
byId("undo").onclick = undo;
byId("theme").onchange = byId("contrast").onchange = prefersDark.onchange = applyAppearance;
onSubmit("turn", submitRow);
onSubmit("own", () => useWord(byId("own-word").value));
document.onkeydown = onKey;
recallAppearance();
applyAppearance();
chooseTree(stored("sessionStorage", "game") ?? []);
