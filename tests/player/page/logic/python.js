// What the tests take from the Python side: a page's data, and the answers of its twins.

import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../../../../", import.meta.url));
const PYTHON = process.env.PYTHON ?? join(ROOT, ".venv/bin/python");

/**
 * Call a function of a Python module, in a folder of its own. Arguments and result go as JSON.
 * @param {string} module
 * @param {string} name
 * @param {...unknown} values
 */
export function python(module, name, ...values) {
  const script = `import json, sys, ${module}; json.dump(${module}.${name}(*json.load(sys.stdin)), sys.stdout)`;
  const cwd = mkdtempSync(join(tmpdir(), "page-logic-"));
  const env = { ...process.env, PYTHONPATH: ROOT, WORDLE_TREES_DATA: join(cwd, "data") };
  try {
    const options = { cwd, env, input: JSON.stringify(values), maxBuffer: Infinity };
    return JSON.parse(execFileSync(PYTHON, ["-c", script], options).toString());
  } finally {
    rmSync(cwd, { recursive: true });
  }
}
