// Planning the rest of a game: the twin of player/advice/planner.py, step for step.
// A plan is {guess, total, loss, lost}, and depends on nothing but its position. So a later hint
// makes the very same plan again, here or in the terminal, and never settles for less.

import { weightOf } from "../game/candidates.js";
import { Choice } from "./choice.js";
import { CONSTANTS } from "./constants.js";
import { patternText } from "./guesses.js";
import { Ranker, dearestFirst, suggestible } from "./ranking.js";
import { ONE_GUESS } from "./scores.js";

const { RESCUE_STEPS, LIKELY_RESCUE_STEPS } = CONSTANTS;

const isReal = (candidate) => candidate.isReal;

/** Hard mode plays as if the answer were a likely word, for as long as one fits. */
export function inMind(position) {
  const likely = position.candidates.filter(({ isLikely }) => isLikely);
  return likely.length && likely.length < position.candidates.length ? { ...position, candidates: likely } : position;
}

/** Makes plans, and remembers them. */
export class Planner {
  constructor(model) {
    this.model = model;
    this.ranker = new Ranker(model);
    this.plans = new Map(); // candidates and guesses left -> pool -> {plan, steps}
    this.stepsSaved = 0;
  }

  get stepsDone() {
    return this.ranker.steps - this.stepsSaved;
  }

  /** A remembered plan counts its steps again, so that remembering changes no other plan. */
  plan(position) {
    const key = `${position.guessesLeft} ${position.candidates.map(({ rank }) => rank)}`;
    if (!this.plans.has(key)) this.plans.set(key, new Map());
    const byPool = this.plans.get(key);
    const known = byPool.get(position.pool);
    if (known) {
      this.ranker.steps += known.steps;
      this.stepsSaved += known.steps;
      return known.plan;
    }
    const started = this.ranker.steps;
    const plan = this.newPlan(position);
    byPool.set(position.pool, { plan, steps: this.ranker.steps - started });
    return plan;
  }

  newPlan(position) {
    const { candidates, guessesLeft } = position;
    const likely = inMind(position);
    if (likely !== position) return this.planWith(position, this.plan(likely).guess);
    if (guessesLeft === 1) return this.planWith(position, dearestFirst(suggestible(candidates))[0].word);
    let started = this.ranker.steps;
    const first = this.planWith(position, this.ranker.quickest(position));
    if (!first.loss) return first;
    const choice = new Choice(this.ranker, position);
    choice.add(first);
    const allowance = candidates[0].isLikely ? LIKELY_RESCUE_STEPS : RESCUE_STEPS;
    for (const among of this.rescuePools(position, choice)) {
      for (const guess of this.rescues(position, among, choice.best.lost)) {
        this.consider(position, guess, choice);
        if (!choice.loses || this.ranker.steps - started >= allowance * candidates.length) break;
      }
      started = this.ranker.steps;
    }
    return choice.best;
  }

  consider(position, guess, choice) {
    if (!choice.plans.has(guess)) choice.add(this.planWith(position, guess, choice.mostLoss));
  }

  /** The plan that starts with a guess. It is left unfinished if it loses more than `mostLoss`. */
  planWith({ candidates, pool, guessesLeft }, guess, mostLoss = Infinity) {
    if (guessesLeft === 1) {
      const lost = candidates.filter(({ word }) => word !== guess);
      const loss = lost.reduce((sum, { stake }) => sum + stake, 0);
      return { guess, total: this.ranker.estimate(candidates, guess), loss, lost };
    }
    let [total, loss, lost] = [ONE_GUESS * weightOf(candidates), 0, []];
    const groups = [...this.ranker.groups(guess, candidates)].sort(([, one], [, other]) => other.length - one.length);
    for (const [pattern, group] of groups) {
      if (group[0].word === guess) continue;
      if (group.length <= Math.min(2, guessesLeft - 1)) {
        // Nothing beats guessing them in turn.
        total += ONE_GUESS * group.reduce((sum, { weight }, before) => sum + (before + 1) * weight, 0);
        continue;
      }
      const turn = { guess, pattern: patternText(pattern, group[0].tiles.length) };
      const laterPool = this.model.guesses.narrowed(pool, turn, this.model.mode);
      const plan = this.plan({ candidates: group, pool: laterPool, guessesLeft: guessesLeft - 1 });
      [total, loss, lost] = [total + plan.total, loss + plan.loss, lost.concat(plan.lost)];
      if (loss > mostLoss) break;
    }
    return { guess, total, loss, lost };
  }

  /** Where to look for a rescue, while one is needed: among the plain words, and then all. */
  *rescuePools(position, choice) {
    const plain = this.ranker.plainPart(position).pool;
    if (choice.loses) yield plain;
    if (plain !== position.pool && choice.mayNeedAnyWord) yield position.pool;
  }

  /** Guesses that might lose less. Each is worked out only when it is asked for. */
  *rescues(position, among, lost) {
    if (!among || position.guessesLeft === 1) return;
    const real = position.candidates.filter(isReal);
    if (real.length < position.candidates.length && lost.some(isReal)) {
      // Plan for the real answers as if no others were left, and try that plan's guess first.
      yield this.plan({ ...position, candidates: real }).guess;
    }
    if (position.guessesLeft === 2) yield this.ranker.safestOfLastTwo({ ...position, pool: among });
    else yield* this.ranker.rescues({ ...position, pool: among }, lost);
  }
}
