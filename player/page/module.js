// @ts-check
// The entry point of the JavaScript module, and of the page's worker: the twin of player/__init__.py.
// api/types.d.ts says what each name promises.

import { checkedFeedback } from "./api/notation.js";

export const feedback = checkedFeedback;
export { Boards } from "./api/boards.js";
export { InputError, NoSolutionError, WordleError } from "./api/errors.js";
export { readShares } from "./api/shares.js";
export { Walk } from "./api/walk.js";
