/**
 * The package's stones table, for piles of 1 to 500.
 * @returns {Promise<Readonly<Table>>}
 */
export function stones(): Promise<Readonly<Table>>;
/**
 * The package's jugs table, for jugs of 1 to 200.
 * @returns {Promise<Readonly<Table>>}
 */
export function jugs(): Promise<Readonly<Table>>;
/**
 * Checks a table file's bytes, and copies them.
 * @param {Uint8Array | ArrayBuffer} bytes
 * @returns {Readonly<Table>}
 * @throws {TableError}
 */
export function load(bytes: Uint8Array | ArrayBuffer): Readonly<Table>;
/** The bytes are not a table, are damaged, or do not hold what was asked. */
export class TableError extends Error {
}
/**
 * An amount in any jug, or the amounts in A, B and C, with null for any amount.
 */
export type Goal = number | readonly (number | null)[];
/**
 * The answers to `puzzle` for all inputs from 1 to `max`.
 */
export type Table = {
    puzzle: "stones" | "jugs";
    max: number;
    /**
     *   The fewest moves that make three piles equal, or null if none do.
     */
    moves: (a: number, b: number, c: number) => number | null;
    /**
     *   The amounts that jug C can hold while A is empty, ascending.
     */
    amounts: (a: number, b: number, c: number) => number[];
    /**
     *   The fewest pours from a full jug C to the goal, or null if it is out of reach.
     */
    pours: (a: number, b: number, c: number, goal: Goal) => number | null;
    /**
     *   The fewest moves that leave `goal` in one of two jugs, given a tap and a drain, or null.
     */
    tap: (a: number, b: number, goal: number) => number | null;
};
