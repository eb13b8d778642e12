// What outlasts the tab. Some browsers give a local file no storage; the address still has the rows.

const unkept = new Map(); // what storage refused, for as long as this tab lasts

const keyOf = (name) => `wordle-trees ${name}`;

/** Returns whether the browser took it. */
export function storeText(name, text) {
  try {
    localStorage.setItem(keyOf(name), text);
    return true;
  } catch {
    return false;
  }
}

export function storedText(name) {
  try {
    return localStorage.getItem(keyOf(name));
  } catch {
    return null;
  }
}

/** The texts of all the names that start so. */
export function storedTexts(start) {
  try {
    return Object.entries(localStorage).flatMap(([key, text]) => (key.startsWith(keyOf(start)) ? [text] : []));
  } catch {
    return [];
  }
}

export const forget = (name) => localStorage.removeItem(keyOf(name));

export function store(name, value) {
  if (storeText(name, JSON.stringify(value))) unkept.delete(name);
  else unkept.set(name, value);
}

/** It is read afresh each time, since another tab may have changed it. */
export function stored(name) {
  if (unkept.has(name)) return unkept.get(name);
  try {
    return JSON.parse(storedText(name));
  } catch {
    return null;
  }
}
