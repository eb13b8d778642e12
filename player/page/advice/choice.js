// Which of several plans for one position is best: the twin of player/advice/choice.py.

import { weightOf } from "../game/candidates.js";
import { CONSTANTS } from "./constants.js";
import { ONE_GUESS } from "./scores.js";

const { NEGLIGIBLE, FOR_A_GUARANTEE, FAR_SAFER, UNFAMILIAR } = CONSTANTS;

/** The plans that have been made for a position, and the best of them. */
export class Choice {
  constructor(ranker, { candidates }) {
    this.ranker = ranker;
    this.candidates = candidates;
    this.weight = weightOf(candidates);
    this.takesRisks = ranker.model.isEveryday && ranker.model.mode === "normal";
    this.negligible = this.takesRisks ? Math.floor((this.weight - 1) / NEGLIGIBLE) : 0;
    this.plans = new Map();
    this.best = undefined; // until one is added
  }

  add(plan) {
    this.plans.set(plan.guess, plan);
    this.best = this.bestOf([...this.plans.values()]);
  }

  /** Whether the best plan loses enough to be worth a rescue. */
  get loses() {
    return this.best.loss > this.negligible;
  }

  /** Whether the best plan loses so much that an unfamiliar word could be worth its price. */
  get mayNeedAnyWord() {
    return this.loses && this.best.loss > this.price(0);
  }

  /** A plan that loses more can never be chosen. */
  get mostLoss() {
    return this.danger(this.best) + this.negligible;
  }

  bestOf(plans) {
    const limit = Math.min(...plans.map((plan) => this.danger(plan))) + this.negligible;
    return plans
      .filter((plan) => this.danger(plan) <= limit)
      .reduce((best, plan) => (this.isQuicker(plan, best) ? plan : best));
  }

  *bestFirst(plans) {
    let left = plans;
    while (left.length) {
      const best = this.bestOf(left);
      yield best;
      left = left.filter((plan) => plan !== best);
    }
  }

  danger({ guess, loss }) {
    return loss + (this.ranker.isPlain(guess, this.candidates) ? 0 : this.price(loss));
  }

  /** What an unfamiliar word must save. */
  price(loss) {
    return this.takesRisks ? Math.floor(this.weight / (loss ? FAR_SAFER : FOR_A_GUARANTEE)) : 0;
  }

  isQuicker(one, other) {
    const handicap = Math.floor((ONE_GUESS * this.weight) / UNFAMILIAR);
    const isOdd = (plan) => !this.ranker.isPlain(plan.guess, this.candidates);
    const total = (plan) => plan.total + (this.ranker.isFamiliar(plan.guess) ? 0 : handicap);
    return (isOdd(one) - isOdd(other) || total(one) - total(other) || one.loss - other.loss) < 0;
  }
}
