// The user's own try at a puzzle.

/** @import { Stage } from "./stage.js" */
/** @import { Place, Puzzle, Step } from "./types.js" */
import { showCaption } from "./caption.js";
import { byId, setUsable } from "./dom.js";
import { markMove, showMoves } from "./move-list.js";
import { makeMove, search } from "./search.js";
import { counted } from "./words.js";

export class Attempt {
  #puzzle;
  #stage;
  /** @type {Step[]} */
  #steps = [];
  /**
   * A shortest way on from here, or null if there is none.
   * @type {Step[] | null}
   */
  #rest;
  /** @type {Place | undefined} */
  #held;

  /**
   * @param {Puzzle} puzzle
   * @param {Step[] | null} solution
   * @param {Stage} stage
   */
  constructor(puzzle, solution, stage) {
    this.#puzzle = puzzle;
    this.#rest = solution;
    this.#stage = stage;
  }

  get #state() {
    return this.#steps.at(-1)?.state ?? this.#puzzle.start;
  }

  get #isSolved() {
    return this.#rest?.length === 0;
  }

  open() {
    byId("caption").ariaLive = "polite";
    showMoves(this.#puzzle, this.#steps);
    markMove(this.#steps.length);
    this.letGo();
  }

  /**
   * Starts a move at a place, or ends it there.
   * @param {Place} place
   */
  pick(place) {
    if (this.#isSolved) return;
    if (this.#held === place) this.letGo();
    else if (this.#held) this.move(this.#held, place);
    else {
      const refusal = this.#puzzle.whyNotFrom(this.#state, place);
      if (refusal) this.#show(refusal, { tone: "refused" });
      else this.#show(`From ${nameOf(place)} to where?`, { held: place });
    }
  }

  /**
   * @param {Place} from
   * @param {Place} to
   */
  move(from, to) {
    if (this.#isSolved) return;
    const [puzzle, state] = [this.#puzzle, this.#state];
    const refusal = puzzle.whyNotFrom(state, from);
    const step = refusal ? null : makeMove(puzzle, state, { from, to });
    if (step) this.#setSteps([...this.#steps, step]);
    else this.#show(refusal ?? puzzle.whyNot(state, { from, to }), { tone: "refused" });
  }

  letGo() {
    const last = this.#steps.at(-1);
    if (this.#isSolved) this.#show(this.#verdict(), { tone: "solved" });
    else this.#show(last ? this.#puzzle.describe(last) : this.#puzzle.prompt);
  }

  undo() {
    this.#setSteps(this.#steps.slice(0, -1));
  }

  restart() {
    this.#setSteps([]);
  }

  hint() {
    if (this.#isSolved) return;
    const hint = this.#rest?.[0];
    const advice = hint ? this.#puzzle.describe(hint) : "No move helps, as there is no solution.";
    this.#show(`Hint: ${advice}`, { tone: "hint", hint });
  }

  /** @param {Step[]} steps */
  #setSteps(steps) {
    this.#steps = steps;
    // No move leads to a goal that the start does not, and that search could be a long one.
    if (this.#puzzle.fewest !== null) this.#rest = search(this.#puzzle, this.#state).steps;
    this.open();
  }

  #verdict() {
    const { fewest, noun } = this.#puzzle;
    const made = this.#steps.length;
    if (made === 0) return "The start is already the goal.";
    const solved = `Solved in ${counted(made, noun)}`;
    return made === fewest
      ? `${solved}, the fewest possible!`
      : `${solved}, ${made - Number(fewest)} more than the fewest, ${fewest}.`;
  }

  #progress() {
    const made = `${counted(this.#steps.length, this.#puzzle.noun)} made`;
    if (this.#rest === null) return `${made}. The goal is out of reach.`;
    if (!this.#isSolved) return `${made}, ${this.#rest.length} still needed.`;
    return this.#steps.length === this.#puzzle.fewest
      ? "Ready for another?"
      : "Restart to look for a shorter way.";
  }

  /**
   * @param {string} message
   * @param {{tone?: Parameters<typeof showCaption>[2], held?: Place, hint?: Step}} [extras]
   */
  #show(message, { tone, held, hint } = {}) {
    this.#held = held;
    this.#stage.show({
      state: this.#state,
      last: this.#steps.at(-1),
      hint,
      held,
      isPlayable: true,
    });
    showCaption(message, this.#progress(), tone);
    setUsable(byId("undo"), this.#steps.length > 0);
    setUsable(byId("restart"), this.#steps.length > 0);
    byId("hint").hidden = this.#isSolved;
    byId("next-puzzle").hidden = !this.#isSolved;
  }
}

/** @param {Place} place */
const nameOf = ({ shape, name }) => (shape === "tap" ? "the tap" : name);
