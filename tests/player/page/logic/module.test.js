// The folder that `web --module` writes gives the very answers of the Python API.

import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";

import { ROOT, python } from "./python.js";

const TSC = join(ROOT, ".ci/eslint/node_modules/typescript/bin/tsc");
const SCRATCH = mkdtempSync(join(tmpdir(), "module-"));
after(() => rmSync(SCRATCH, { recursive: true }));

const fromPython = (name, ...values) => python("tests.player.page.module_cases", name, ...values);
const camelCase = (name) => name.replace(/_(.)/g, (_, letter) => letter.toUpperCase());

async function made(name) {
  const folder = join(SCRATCH, name);
  const games = fromPython(name, folder);
  return { folder, games, api: await import(pathToFileURL(join(folder, "index.js"))) };
}

const [real, clone] = [await made("real_games"), await made("clone_games")];
const { Walk, feedback, readShares, InputError, NoSolutionError, WordleError } = real.api;

/** Without the differences that are meant: names are in camel case, and a sentence has its words in capitals. */
function alike(value, rename = (name) => name) {
  if (typeof value === "string") return value.includes(" ") ? value.toLowerCase() : value;
  if (Array.isArray(value)) return value.map((each) => alike(each, rename));
  if (value === null || typeof value !== "object") return value;
  return Object.fromEntries(Object.entries(value).map(([name, each]) => [rename(name), alike(each, rename)]));
}

function assertOutcome(action, { result, error, ...question }) {
  try {
    if (error) assert.throws(action, { name: error });
    else assert.deepEqual(alike(action() ?? null), alike(result, camelCase));
  } catch (cause) {
    throw new Error(JSON.stringify(question), { cause });
  }
}

const results = {}; // by the type that they should have

function note(type, value) {
  if (value !== undefined) (results[type] ??= new Set()).add(JSON.stringify(value));
  return value;
}

for (const [kind, { api, games }] of Object.entries({ real, clone })) {
  test(`the same ${kind} games, step by step`, () => {
    for (const { options, steps } of games) {
      const walk = new api.Walk(options);
      for (const step of steps) {
        const [member, type] = [camelCase(step.name), `api.Walk["${camelCase(step.name)}"]`];
        const take = () => (step.values ? note(`ReturnType<${type}>`, walk[member](...step.values)) : note(type, walk[member]));
        assertOutcome(take, { ...step, options, after: walk.turns });
      }
      note('Omit<api.Tree, "feedback">', walk.tree);
    }
    assert.ok(games.some(({ steps }) => steps.some(({ error }) => error === "NoSolutionError")));
  });
}

test("the same notations", () => {
  const cases = fromPython("notations");
  for (const each of cases.rows) assertOutcome(() => Walk.fromRows(...each.values).turns, each);
  for (const each of cases.feedback) assertOutcome(() => feedback(...each.values), each);
});

test("the same shares", () => {
  for (const each of fromPython("shares")) assertOutcome(() => readShares(...each.values), each);
});

test("an error names its cause, and changes nothing", () => {
  const walk = Walk.fromRows("crane:BYBBG", { hard: true });
  const refusals = [
    [() => Walk.fromRows("", { hardMode: true }), /no option "hardMode".*tree, hard, familiar, anyway/],
    [() => new Walk({ anyway: true }), /no option "anyway"/],
    [() => new Walk({ hard: "false" }), /hard must be a boolean, not "false"/],
    [() => new Walk("daily"), /options must be an object/],
    [() => new Walk({ tree: "optimal" }), /no tree named "optimal", only everyday, daily/],
    [() => new Walk({ tree: "daily", familiar: true }), /daily does not keep to familiar words/],
    [() => Walk.fromRows(), /rows must be a string or an array, not undefined/],
    [() => Walk.fromRows([{ guess: "crane" }]), /a row must be/],
    [() => walk.play("spree", "BBBBB"), /"s" in "spree" is not a colour/],
    [() => walk.play(12002), /a pattern must be a string, not 12002/],
    [() => walk.play("BBBBB", "moist"), /MOIST is not allowed in hard mode/],
    [() => walk.play("BBBBB", "spree", true), /options must be an object/],
    [() => walk.options({ top: 3 }), /top must be a whole number/],
    [() => walk.nudge(4), /level is 1 to 3, not 4/],
    [() => walk.review(null, { date: "2026-01-01" }), /no option "date"/],
    [() => walk.recap("moist"), /crane:BYBBG does not fit moist/],
    [() => readShares("", { sent: "2026-02-30" }), /sent must be a day/],
    [() => new Walk().play("constructor"), /not a colour/],
  ];
  for (const [action, cause] of refusals) assert.throws(action, (error) => error instanceof InputError && cause.test(error.message), `${action}`);
  assert.throws(() => walk.play("GGGGY", "spree"), /^NoSolutionError: .*row 2.*Row 2, tile 5 \(E\) as green/);
  assert.ok([InputError, NoSolutionError].every((kind) => kind.prototype instanceof WordleError));
  assert.deepEqual(walk.turns, [["crane", "BYBBG"]]);
});

test("what a caller does to a result harms no game", () => {
  const read = (walk) => [walk.turns, walk.candidates(), walk.atRisk(), walk.options(2), walk.recap()];
  const walk = Walk.fromRows("crane:BBBGB bound:BGGGG found:BGGGG hound:BGGGG");
  const before = structuredClone(read(walk));
  const spoil = (value) => typeof value === "object" && Object.keys(value ?? {}).forEach((key) => (spoil(value[key]), delete value[key]));
  spoil(read(walk));
  assert.deepEqual(read(walk), before);
});

test("the types are those of the real results", { skip: !existsSync(TSC) && "make lint installs tsc" }, () => {
  // As literals, results may neither lack a field nor add one.
  assert.ok(results['ReturnType<api.Walk["recap"]>'], "the games above have noted theirs");
  const named = (names) => Object.fromEntries(names.map((name) => [name, true]));
  const boards = new real.api.Boards(3);
  boards.play("GGGGG,BYBBG,?", "crane");
  boards.play("GGGGG", "shire");
  for (const name of ["count", "attempts", "turns", "solved", "remaining", "hidden", "inPlay"]) note(`api.Boards["${name}"]`, boards[name]);
  for (const name of ["candidates", "unseenRow"]) note(`ReturnType<api.Boards["${name}"]>`, boards[name]());
  note("api.Share[]", readShares("Wordle 1,111 1/6\n🟩🟩🟩🟩🟩\n\nhello\n\n🟩🟩⬛🟩🟩"));
  note("Record<keyof typeof api, true>", named(Object.keys(real.api)));
  note('Record<keyof api.Walk | "constructor" | "outlook" | "read" | "written", true>', named(Object.getOwnPropertyNames(Walk.prototype)));

  const lines = Object.entries(results).map(([type, texts]) => `[\n${[...texts].join(",\n")}\n] satisfies (${type})[];`);
  writeFileSync(join(SCRATCH, "results.mts"), ['import * as api from "./real_games/index.js";', ...lines].join("\n"));
  const flags = ["--noEmit", "--strict", "--module", "nodenext", "--lib", "es2022", "results.mts"];
  const { status, stdout } = spawnSync(process.execPath, [TSC, ...flags], { cwd: SCRATCH, encoding: "utf-8" });
  assert.equal(status, 0, stdout.slice(0, 3000));
});

test("thousands of games leave the heap as it was", () => {
  const script = join(ROOT, "tests/player/page/logic/growth.js");
  const grown = parseInt(execFileSync(process.execPath, ["--expose-gc", script, pathToFileURL(join(clone.folder, "index.js"))]));
  assert.ok(grown < 1_500_000, `it grew by ${grown} bytes`); // a cache with no limit adds over 3 MB
});

test("the manual's examples", async () => {
  const manual = readFileSync(join(ROOT, "docs/javascript.md"), "utf-8");
  const [first, bot] = Array.from(manual.matchAll(/^```js\n(import .* from "wordle-trees";\n[^]*?)^```/gm), ([, code]) => code);
  mkdirSync(join(SCRATCH, "node_modules"));
  symlinkSync(real.folder, join(SCRATCH, "node_modules/wordle-trees"), "junction");
  function run(name, code) {
    writeFileSync(join(SCRATCH, name), code);
    return import(pathToFileURL(join(SCRATCH, name)));
  }
  const checked = first.replace(/^(.*); \/\/ (.*)$/gm, "assert.deepEqual($1, $2);");
  assert.notEqual(checked, first);
  await run("first.mjs", `import assert from "node:assert/strict";\n${checked}`);

  assert.ok(bot.trim().split("\n").length <= 20);
  const { reply } = await run("bot.mjs", bot);
  const hintAfter = (rows) => new RegExp(`^Play ${Walk.fromRows(rows).guess.toUpperCase()}\\b`);
  assert.match(reply("one", "crane ⬛⬛🟨⬛🟩"), hintAfter("crane:BBYBG"));
  assert.match(reply("two", "undo"), /no turn to undo/);
  assert.match(reply("two", "Wordle 1,111 1/6\n🟩🟩🟩🟩🟩"), /^Got it in 1!$/);
  assert.match(reply("one", "moist:BBBBB qqqqq:BBBBB"), /QQQQQ is not in the word list/);
  assert.match(reply("one", "gulps:BBBBB"), hintAfter("crane:BBYBG gulps:BBBBB"));
  assert.match(reply("one", " Undo"), hintAfter("crane:BBYBG"));
  assert.match(reply("one", "value:GGGGG"), /won in 2/);
  assert.match(reply("one", "moist:BBBBB"), hintAfter("moist:BBBBB"));
  assert.match(reply("one", "restart"), hintAfter(""));
  assert.match(reply("one", "undo"), /no turn to undo/);
});
