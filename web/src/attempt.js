// The user's own try at a puzzle.

/** @import { Stage } from "./stage.js" */
/** @import { Place, Puzzle, Step } from "./types.js" */
import { showCaption } from "./caption.js";
import { byId, setUsable } from "./dom.js";
import { journalOf, keepJournal, RESTART } from "./journal.js";
import { markMove, showMoves } from "./move-list.js";
import { makeMove, solveFrom } from "./moves.js";
import { counted } from "./words.js";

export class Attempt {
  #puzzle;
  #stage;
  /**
   * The moves since the last restart.
   * @type {Step[]}
   */
  #steps = [];
  /**
   * A shortest way on from here, or null if there is none.
   * @type {Step[] | null}
   */
  #rest = null;
  /** @type {Place | undefined} */
  #held;
  /**
   * It stays until the state changes.
   * @type {Step | undefined}
   */
  #hint;

  /**
   * @param {Puzzle} puzzle
   * @param {Stage} stage
   */
  constructor(puzzle, stage) {
    this.#puzzle = puzzle;
    this.#stage = stage;
  }

  get #state() {
    return this.#steps.at(-1)?.state ?? this.#puzzle.start;
  }

  get #isSolved() {
    return this.#rest?.length === 0;
  }

  open() {
    const [puzzle, journal] = [this.#puzzle, journalOf(this.#puzzle)];
    this.#steps = [];
    for (const index of journal.slice(journal.lastIndexOf(RESTART) + 1)) {
      const step = makeMove(puzzle, this.#state, puzzle.moves[index]);
      if (step) this.#steps.push(step);
    }
    this.#rest = solveFrom(puzzle, this.#state);
    this.#hint = undefined;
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
      else if (place === this.#hint?.move.from) this.#showHint(place);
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
    if (refusal || puzzle.amountMoved(state, { from, to }) === 0) {
      this.#show(refusal ?? puzzle.whyNot(state, { from, to }), { tone: "refused" });
    } else {
      this.#record(puzzle.moves.findIndex((move) => move.from === from && move.to === to));
    }
  }

  /**
   * What a drag carries while it is over a place, or over none. Null if it can make no move.
   * @param {Place} from
   * @param {Place} [to]
   */
  load(from, to) {
    const [puzzle, state] = [this.#puzzle, this.#state];
    if (this.#isSolved || puzzle.whyNotFrom(state, from)) return null;
    const amount = to && to !== from ? puzzle.amountMoved(state, { from, to }) : 0;
    if (to && amount > 0) return `${amount}${puzzle.unit} to ${nameOf(to)}`;
    return `${from.shape === "pile" ? "Stones" : "Water"} from ${nameOf(from)}`;
  }

  letGo() {
    const last = this.#steps.at(-1);
    if (this.#isSolved) this.#show(this.#verdict(), { tone: "solved" });
    else if (this.#hint) this.#showHint();
    else this.#show(last ? this.#puzzle.describe(last) : this.#puzzle.prompt);
  }

  undo() {
    keepJournal(this.#puzzle, journalOf(this.#puzzle).slice(0, -1));
    this.open();
  }

  restart() {
    if (this.#steps.length > 0) this.#record(RESTART);
  }

  hint() {
    if (this.#isSolved) return;
    this.#hint = this.#rest?.[0];
    this.#showHint(this.#held === this.#hint?.move.from ? this.#held : undefined);
  }

  /** @param {Place} [held] */
  #showHint(held) {
    const advice = this.#hint && this.#puzzle.describe(this.#hint);
    this.#show(`Hint: ${advice ?? "No move helps, as there is no solution."}`, {
      tone: "hint",
      held,
    });
  }

  /** @param {number} deed */
  #record(deed) {
    keepJournal(this.#puzzle, [...journalOf(this.#puzzle), deed]);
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
   * @param {{tone?: Parameters<typeof showCaption>[2], held?: Place}} [extras]
   */
  #show(message, { tone, held } = {}) {
    this.#held = held;
    this.#stage.show({
      state: this.#state,
      last: this.#steps.at(-1),
      hint: this.#hint,
      held,
      isPlayable: true,
    });
    showCaption(message, this.#progress(), tone);
    setUsable(byId("undo"), journalOf(this.#puzzle).length > 0);
    setUsable(byId("restart"), this.#steps.length > 0);
    byId("hint").hidden = this.#isSolved;
    byId("next-puzzle").hidden = !this.#isSolved;
  }
}

/** @param {Place} place */
const nameOf = ({ shape, name, slot }) => (slot < 0 ? `the ${shape}` : name);
