// Plays a solution.

/** @import { Stage } from "./stage.js" */
/** @import { Puzzle, Step } from "./types.js" */
import { showCaption } from "./caption.js";
import { byId, find, setUsable } from "./dom.js";
import { markMove, showMoves } from "./move-list.js";
import { counted } from "./words.js";

const MILLISECONDS_PER_MOVE = 1200;

const slider = find("#position", HTMLInputElement);
const speed = find("#speed", HTMLSelectElement);

export class Player {
  #puzzle;
  #steps;
  #stage;
  #position = 0;
  /** @type {number | undefined} */
  #timer;
  /** When the step that is playing began. */
  #since = 0;

  /**
   * @param {Puzzle} puzzle
   * @param {Step[]} steps
   * @param {Stage} stage
   */
  constructor(puzzle, steps, stage) {
    this.#puzzle = puzzle;
    this.#steps = steps;
    this.#stage = stage;
  }

  open() {
    slider.max = String(this.#steps.length);
    slider.disabled = this.#steps.length === 0;
    showMoves(this.#puzzle, this.#steps);
    this.#show();
  }

  pause() {
    clearTimeout(this.#timer);
    this.#timer = undefined;
  }

  /** @param {number} position */
  goTo(position) {
    this.pause();
    this.#position = Math.max(0, Math.min(position, this.#steps.length));
    this.#show();
  }

  /** @param {number} moves */
  stepBy(moves) {
    this.goTo(this.#position + moves);
  }

  playOrPause() {
    if (this.#timer !== undefined || this.#steps.length === 0) this.stepBy(0);
    else this.#playFrom(this.#position === this.#steps.length ? 0 : this.#position + 1);
  }

  /** Applies a new speed to the step that is playing. */
  followSpeed() {
    if (this.#timer === undefined) return;
    this.pause();
    this.#awaitNextStep();
  }

  /** @param {number} position */
  #playFrom(position) {
    this.#position = position;
    this.#since = performance.now();
    this.pause();
    if (position < this.#steps.length) this.#awaitNextStep();
    this.#show();
  }

  #awaitNextStep() {
    const end = this.#since + MILLISECONDS_PER_MOVE / Number(speed.value);
    this.#timer = setTimeout(() => this.#playFrom(this.#position + 1), end - performance.now());
  }

  #show() {
    const [position, count] = [this.#position, this.#steps.length];
    const isPlaying = this.#timer !== undefined;
    const last = this.#steps[position - 1];
    const state = last?.state ?? this.#puzzle.start;
    this.#stage.show({ state, last, speed: isPlaying ? Number(speed.value) : 1 });
    markMove(position);
    // A screen reader could not keep up with the playing.
    byId("caption").ariaLive = isPlaying ? "off" : "polite";
    this.#caption(last);

    slider.value = String(position);
    slider.ariaValueText = `${position} of ${count}`;
    const action = isPlaying ? "Pause" : position === count && count > 0 ? "Replay" : "Play";
    byId("play").dataset.action = action;
    byId("play-label").textContent = action;
    setUsable(byId("play"), count > 0);
    setUsable(byId("back"), position > 0);
    setUsable(byId("forward"), position < count);
  }

  /** @param {Step | undefined} last */
  #caption(last) {
    const { fewest, noun, describe } = this.#puzzle;
    if (fewest === null) {
      showCaption("There is no solution to watch.", "Try it yourself to see what goes wrong.");
    } else if (fewest === 0) {
      showCaption("There is nothing to do.", "Try other numbers.", "solved");
    } else if (!last) {
      showCaption("This is the start.", `The goal is ${counted(fewest, noun)} away.`);
    } else if (this.#position < fewest) {
      showCaption(describe(last), `Step ${this.#position} of ${fewest}`);
    } else {
      showCaption(describe(last), `Step ${fewest} of ${fewest}: that is the goal.`, "solved");
    }
  }
}
