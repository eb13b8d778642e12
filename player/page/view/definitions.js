// @ts-check
// Links from words to their definitions, in the Wiktionary of the page's language.

import { LANGUAGE, message } from "../game/messages.js";
import { quoted, spelling } from "../game/spelling.js";
import { element } from "./dom.js";

const DICTIONARY = `https://${new Intl.Locale(LANGUAGE).language}.wiktionary.org/wiki/`;

/** @type {(word: string, game: any, ...content: (Node | string)[]) => HTMLElement} */
export function definitionLink(word, game, ...content) {
  if (!/^[\p{L}\p{M}]+$/u.test(spelling(word, game))) return element("span", {}, ...content); // an equation, say
  const href = DICTIONARY + encodeURIComponent(spelling(word, game));
  const title = message("review.definition", { word: quoted(word, game) });
  return element("a", { href, title, target: "_blank", rel: "noreferrer", className: "defined" }, ...content);
}

/** @type {(text: string, words: string[], game: any) => (Node | string)[]} A sentence, with a link wherever it names one of some words */
export function withDefinitions(text, words, game) {
  const named = new Map(words.map((word) => [quoted(word, game), word]));
  return text.split(/([\p{L}\p{M}_\u2067\u2069]+)/u).map((part) => {
    const word = named.get(part);
    return word ? definitionLink(word, game, part) : part;
  });
}
