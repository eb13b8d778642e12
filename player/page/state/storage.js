// What outlasts the tab. Some browsers give a local file no storage; the address still has the rows.

export function store(name, value) {
  try {
    localStorage.setItem(`wordle-trees ${name}`, JSON.stringify(value));
  } catch {
    // There is nowhere else to keep it.
  }
}

export function stored(name) {
  try {
    return JSON.parse(localStorage.getItem(`wordle-trees ${name}`));
  } catch {
    return null;
  }
}
