// What outlasts the tab. Some browsers give a local file no storage; the address still has the rows.

const unkept = new Map(); // what storage refused, for as long as this tab lasts

export function store(name, value) {
  try {
    localStorage.setItem(`wordle-trees ${name}`, JSON.stringify(value));
    unkept.delete(name);
  } catch {
    unkept.set(name, value);
  }
}

/** It is read afresh each time, since another tab may have changed it. */
export function stored(name) {
  if (unkept.has(name)) return unkept.get(name);
  try {
    return JSON.parse(localStorage.getItem(`wordle-trees ${name}`));
  } catch {
    return null;
  }
}
