// @ts-check
// What outlasts the tab. Everything is read afresh each time, since another tab may have changed it.

const PREFIX = "wordle-trees ";

/** @typedef {ReturnType<typeof newStore>} Store */

/** @param {() => Storage} storage Some browsers give a local file none, and throw */
export function newStore(storage) {
  /** @type {Map<string, unknown>} what storage refused, for as long as this tab lasts */
  const unkept = new Map();
  /** @type {Map<string, {text: string | null, value: unknown}>} */
  const parsed = new Map();

  /** @param {string} name */
  const text = (name) => attempt(() => storage().getItem(PREFIX + name), null);

  /**
   * Returns whether the browser took it. Null removes the name.
   * @param {string} name
   * @param {string | null} text
   */
  function setText(name, text) {
    return attempt(() => {
      if (text === null) storage().removeItem(PREFIX + name);
      else storage().setItem(PREFIX + name, text);
      return true;
    }, false);
  }

  /**
   * The text of each name that starts so.
   * @param {string} start
   * @returns {Map<string, string>}
   */
  function texts(start) {
    const all = attempt(() => Object.entries(storage()), []);
    return new Map(
      all.flatMap(([key, text]) => (key.startsWith(PREFIX + start) ? [[key.slice(PREFIX.length), text]] : [])),
    );
  }

  /**
   * The very same value for as long as its text is the same; null if there is none, or it is damaged.
   * @param {string} name
   * @returns {any}
   */
  function get(name) {
    if (unkept.has(name)) return unkept.get(name);
    const found = text(name);
    if (parsed.get(name)?.text !== found) {
      parsed.set(name, { text: found, value: attempt(() => JSON.parse(found ?? ""), null) });
    }
    return parsed.get(name)?.value;
  }

  /**
   * @param {string} name
   * @param {unknown} value
   */
  function set(name, value) {
    if (setText(name, JSON.stringify(value))) unkept.delete(name);
    else unkept.set(name, value);
  }

  /** @param {string} name Whether its latest value would outlast a reload */
  const isKept = (name) => !unkept.has(name) && text(name) !== null;

  return { text, setText, texts, get, set, isKept };
}

/**
 * @template T
 * @param {() => T} work
 * @param {T} otherwise
 */
function attempt(work, otherwise) {
  try {
    return work();
  } catch {
    return otherwise;
  }
}
