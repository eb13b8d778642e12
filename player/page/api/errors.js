// @ts-check
// The twin of player/errors.py, with the checks that a caller without types needs.

export class WordleError extends Error {
  name = "WordleError";
}

export class InputError extends WordleError {
  name = "InputError";
}

export class NoSolutionError extends WordleError {
  name = "NoSolutionError";
}

/**
 * A value as a message shows it.
 * @param {unknown} value
 */
export const shown = (value) => (["string", "object"].includes(typeof value) ? JSON.stringify(value) : String(value));

/** @type {(value: unknown, type: string, name: string) => void} */
export function checkType(value, type, name) {
  if (typeof value !== type) throw new InputError(`${name} must be a ${type}, not ${shown(value)}`);
}

/**
 * A misspelt option is refused, since to ignore it would give wrong hints.
 * @param {unknown} options
 * @param {Record<string, string>} types The `typeof` of each option that is known
 */
export function checkOptions(options, types) {
  if (!options || typeof options !== "object" || Array.isArray(options)) {
    throw new InputError(`the options must be an object, not ${shown(options)}`);
  }
  for (const [name, value] of Object.entries(options)) {
    if (!Object.hasOwn(types, name)) {
      throw new InputError(`there is no option ${shown(name)} here, where the options are: ${Object.keys(types).join(", ") || "none"}`);
    }
    if (value !== undefined) checkType(value, types[name], name);
  }
}
