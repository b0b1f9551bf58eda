// The shapes that the modules share. This file holds no code, and is not in the page.

/** @import { Table } from "../../readers/js/pourtable.mjs" */

/** @typedef {number[]} State What each pile or jug holds. */

/**
 * An amount in any jug, one for each with null for any, or one in all together.
 * @typedef {number | (number | null)[] | {total: number}} Goal
 */

/**
 * Where a move can start or end.
 * @typedef {object} Place
 * @property {"pile" | "jug" | "tap" | "drain"} shape
 * @property {string} name Its first letter is its key on the keyboard.
 * @property {number} slot Its index in a state, or -1 for the tap and the drain.
 * @property {number} capacity
 * @property {number | null} target What the goal wants here.
 */

/** @typedef {{from: Place, to: Place}} Move */

/** @typedef {{move: Move, amount: number, state: State}} Step A move, and the state after it. */

/**
 * @typedef {object} Rules
 * @property {Place[]} places From left to right.
 * @property {Move[]} moves
 * @property {State} start
 * @property {(state: State, move: Move) => number} amountMoved 0 if the move is not allowed.
 * @property {(state: State, from: Place) => string | null} whyNotFrom Null if a move starts there.
 * @property {(state: State, move: Move) => string} whyNot For a move that is not allowed.
 * @property {(step: Step) => string} describe
 * @property {string} unit What follows an amount.
 * @property {string} prompt How to start a move.
 * @property {string} goalText Such as "4 L in any jug".
 */

/**
 * @typedef {object} Answer
 * @property {string} noun What one move is called.
 * @property {number | null} fewest Null if there is no solution.
 * @property {(state: State) => {move: string}[] | null} stepsFrom What the reader gives.
 * @property {string | null} misfit Why the goal does not fit the jugs, if it does not.
 * @property {() => string} whyUnsolvable
 */

/** @typedef {Rules & Answer} Puzzle */

/** @typedef {Record<string, string>} Entries The text of each field, by its name. */

/** @typedef {{amount: number, puzzle: Puzzle}} Way An amount for jug C, and the puzzle of it. */

/** @typedef {{text: string, entries: Entries, posed: Puzzle | Way[]}} Offer A nearby question. */

/**
 * @typedef {object} Level
 * @property {string} name
 * @property {number} largest The largest number to draw.
 * @property {number} least The fewest moves that a shortest solution may have.
 * @property {number} most
 */

/** @typedef {{title: string, sizes: number[], goal?: string}} Example */

/**
 * A setting that is picked from a list. Its name and values are those of the program's flag.
 * @typedef {object} Choice
 * @property {string} name
 * @property {string} label
 * @property {Record<string, string>} options The words for each value.
 * @property {string} usual
 */

/**
 * One of the three kinds of puzzle.
 * @typedef {object} Kind
 * @property {string} name In the address.
 * @property {string} title
 * @property {string} rules
 * @property {Table["puzzle"]} table The table that answers it.
 * @property {Record<string, string>} sizeLabels By the name of the field.
 * @property {{help: (chosen: string) => string, isNumber: boolean, read: (text: string, chosen: string) => Goal | null}} [goalField]
 * @property {Choice} [choice]
 * @property {boolean} [listsAmounts] If it has no goal.
 * @property {Example[]} examples
 * @property {Level[]} levels
 * @property {(draw: () => number, chosen: string) => Omit<Example, "title">} guess Numbers for a new puzzle.
 * @property {(table: Table, sizes: number[], goal: Goal | null, chosen: string) => Puzzle | Way[]} pose
 */

export {};
