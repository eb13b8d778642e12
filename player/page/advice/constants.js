// @ts-check
// The numbers that tune the advice. They stand in a file that Python reads too.

import FILE from "../../advice/constants.json" with { type: "json" };

export const CONSTANTS = /** @type {{[name in keyof typeof FILE]: (typeof FILE)[name]["value"]}} */ (
  Object.fromEntries(Object.entries(FILE).map(([name, { value }]) => [name, value]))
);
