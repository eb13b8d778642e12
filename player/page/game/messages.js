// @ts-check
// The catalog of messages: the twin of player/messages/__init__.py. A translated page is bundled
// with another catalog in place of the English one.

import ENGLISH from "../../messages/en.json" with { type: "json" };

/** @type {Record<string, any>} */
const CATALOG = ENGLISH;

/** @type {string} */
export const LANGUAGE = CATALOG.language;
/** For dates and lists. Our English is British: the day comes first, and no comma before "and". */
export const LOCALE = LANGUAGE === "en" ? "en-GB" : LANGUAGE;
const PLURALS = new Intl.PluralRules(LANGUAGE);
const NUMBERS = new Intl.NumberFormat(LANGUAGE);
/** @type {Intl.ListFormat | undefined} It is slow to make, and a first visit needs none */
let lists;

/**
 * The message SECTION.NAME, with its placeholders filled. `count` chooses among plural forms.
 * @param {string} key
 * @param {Record<string, number | string>} [facts]
 * @returns {string}
 */
export function message(key, facts = {}) {
  const [section, name] = key.split(".");
  const forms = CATALOG[section][name];
  /** @type {string} */
  const text = typeof forms === "string" ? forms : (forms[PLURALS.select(Number(facts.count))] ?? forms.other);
  return text.replace(/\{\{|\}\}|\{(\w+)\}/g, (found, placeholder) => {
    if (!placeholder) return found[0]; // a doubled brace stands for one
    const fact = facts[placeholder];
    if (fact === undefined) throw new Error(`${key} needs ${placeholder}`);
    return typeof fact === "number" ? NUMBERS.format(fact) : fact;
  });
}

/**
 * listed(["A", "B", "C"]) is "A, B and C".
 * @param {string[]} items
 */
export const listed = (items) => (lists ??= new Intl.ListFormat(LOCALE)).format(items);
