// The hint and its alternatives in a position that no tree holds: the twin of
// player/advice/advisor.py, step for step. outlook.js says what an outlook is.

import { beliefsAfter, weightOf, wordsAfter } from "../game/candidates.js";
import { USUAL_ATTEMPTS } from "../game/rules.js";
import { Choice } from "./choice.js";
import { CONSTANTS } from "./constants.js";
import { modelFor } from "./model.js";
import { Planner, inMind } from "./planner.js";
import { dearestFirst, grouped, isUseful } from "./ranking.js";
import { ONE_GUESS, delay } from "./scores.js";

const { FULL_PLAN, LIKELY_WORDS, USUAL_POOL, GUESSES_TRIED, EVERYDAY_GUESSES_TRIED } = CONSTANTS;
const { RANKING_ROWS, FAMILIAR_TRIED, CHEAP_PLAN, SPEED_STEPS, SAFETY_STEPS, MOST_STEPS } = CONSTANTS;

/** One position: the game after turns that some allowed word fits. */
export class Advisor {
  constructor(game, turns) {
    this.model = modelFor(game, beliefsAfter(game, turns));
    const { answers, guesses, mode, attempts } = this.model;
    const fits = new Set(wordsAfter(game, turns));
    this.candidates = answers.filter(({ word }) => fits.has(word));
    this.guessesLeft = attempts - turns.length;
    this.planned = {
      candidates: this.wordsToPlan(),
      pool: turns.reduce((pool, turn) => guesses.narrowed(pool, turn, mode), guesses.everything),
      // A game that is already lost is still played to its end, as if from a fresh start.
      guessesLeft: this.guessesLeft > 0 ? this.guessesLeft : USUAL_ATTEMPTS,
    };
    this.isFull = this.planned.candidates.length === this.candidates.length;
    this.wasPromised = () => turns.length > 0 && new Advisor(game, turns.slice(0, -1)).guarantees(turns.at(-1).guess);
  }

  hint() {
    const planner = new Planner(this.model);
    const outlook = this.outlook(this.hintPlan(planner));
    return { ...outlook, steps: planner.stepsDone };
  }

  /** What would follow from a legal guess. */
  outlookOf(guess) {
    return this.outlook(new Planner(this.model).planWith(this.planned, guess));
  }

  /** The best guesses but one, safest and quickest first. One that tells nothing is left out. */
  alternatives(count, besides) {
    const planner = new Planner(this.model);
    const likely = inMind(this.planned);
    const plans = [];
    for (const guess of planner.ranker.ranked(likely, 2 * count + 2, RANKING_ROWS)) {
      if (plans.length >= count && planner.stepsDone > SPEED_STEPS) break;
      if (guess !== besides && isUseful(guess, this.candidates)) plans.push(planner.planWith(likely, guess));
    }
    const best = [...new Choice(planner.ranker, likely).bestFirst(plans)];
    return best.slice(0, count).map(({ guess }) => this.outlook(planner.planWith(this.planned, guess)));
  }

  /** The familiar guesses that look quickest: several where plans are cheap, and else one. */
  familiarGuesses() {
    const pool = this.planned.pool & ((1n << BigInt(this.model.familiar)) - 1n);
    const count = this.candidates.length <= CHEAP_PLAN ? FAMILIAR_TRIED : 1;
    return new Planner(this.model).ranker.ranked({ ...this.planned, pool }, count, RANKING_ROWS);
  }

  /** Whether this guess, and the plans after it, find every word in time. */
  guarantees(guess) {
    return this.isFull && !new Planner(this.model).planWith(this.planned, guess, 0).loss;
  }

  wordsToPlan() {
    const { candidates } = this;
    const scaled = (count) => Math.floor((count * USUAL_POOL) / Math.max(USUAL_POOL, this.model.guesses.words.length));
    if (candidates.length <= scaled(FULL_PLAN)) return candidates;
    const negligible = Math.floor(candidates[0].weight / 100);
    const likely = dearestFirst(candidates.filter(({ stake }) => stake > negligible));
    // The first is never left out: the plan must know if some word that is not avoided remains.
    const chosen = new Set([candidates[0], ...likely.slice(0, scaled(LIKELY_WORDS))]);
    return candidates.filter((candidate) => chosen.has(candidate));
  }

  /** The best guess for the words in mind, unless it would break a promise on the others. */
  hintPlan(planner) {
    const [position, likely] = [this.planned, inMind(this.planned)];
    const best = this.bestPlan(planner, likely);
    if (likely === position) return best;
    const whole = planner.planWith(position, best.guess);
    if (whole.loss && !best.loss) {
      const first = planner.planWith(position, planner.plan(likely).guess, 0);
      if (!first.loss && this.wasPromised()) return first;
    }
    return whole;
  }

  /** It starts from the planner's own plan, on which an earlier promise rested. */
  bestPlan(planner, position) {
    const first = planner.plan(position);
    if (position.guessesLeft === 1 || this.isUnbeatable(first, position.candidates)) return first;
    const choice = new Choice(planner.ranker, position);
    choice.add(first);
    if (planner.stepsDone < MOST_STEPS) {
      for (const guess of planner.ranker.ranked(position, GUESSES_TRIED, RANKING_ROWS)) {
        planner.consider(position, guess, choice);
        // The first plan may have bought its safety dearly, which everyday hints must not.
        const isEarly = this.model.isEveryday && choice.plans.size < EVERYDAY_GUESSES_TRIED;
        if (planner.stepsDone > (isEarly ? MOST_STEPS : SPEED_STEPS)) break;
      }
    }
    const rescueSteps = position.candidates[0].isLikely ? MOST_STEPS : SAFETY_STEPS;
    for (const pool of planner.rescuePools(position, choice)) {
      const rescues = planner.rescues(position, pool, choice.best.lost);
      while (choice.loses && planner.stepsDone < rescueSteps) {
        const { value: rescue, done } = rescues.next();
        if (done) break;
        planner.consider(position, rescue, choice);
      }
    }
    const isBound = choice.best.loss && !first.loss && this.wasPromised();
    const mostLoss = isBound ? 0 : first.loss + choice.negligible;
    return choice.bestOf([...choice.plans.values()].filter(({ loss }) => loss <= mostLoss));
  }

  /** Whether the likeliest word is found at once, and every other one next. */
  isUnbeatable(plan, words) {
    const least = 2 * weightOf(words) - words[0].weight;
    return words.length <= 2 || (!plan.loss && plan.total <= ONE_GUESS * least);
  }

  canWin(guess) {
    return this.candidates.some(({ word }) => word === guess);
  }

  outlook({ guess, total, lost }) {
    let atRisk = this.isFull ? lost : null;
    if (this.guessesLeft <= 0) atRisk = this.candidates;
    else if (this.guessesLeft === 1) atRisk = this.candidates.filter(({ word }) => word !== guess);
    const whole = weightOf(this.candidates);
    return {
      guess,
      expected: (total + this.unplannedTotal(guess)) / (ONE_GUESS * whole),
      risk: atRisk && weightOf(atRisk) / whole,
      canWin: this.canWin(guess),
      atRisk: atRisk && atRisk.map(({ word }) => word),
    };
  }

  /** An estimate for the candidates that were left out of the plan, from two thirds of their rivals. */
  unplannedTotal(guess) {
    if (this.isFull) return 0;
    const planned = new Set(this.planned.candidates);
    let total = 0;
    for (const group of grouped(guess, this.candidates).values()) {
      group.forEach((candidate, rivals) => {
        if (planned.has(candidate)) return;
        total +=
          candidate.weight *
          (candidate.word === guess ? ONE_GUESS : 2 * ONE_GUESS + delay(Math.ceil((2 * rivals) / 3)));
      });
    }
    return total;
  }
}
