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
 * It may be text, such as "4" or "0,4,_".
 */
export type Goal = number | readonly (number | null)[] | string;
/**
 * A move, such as "A->B" or "fill A", and what each pile or jug holds after it.
 */
export type Step = {
    move: string;
    state: number[];
};
/**
 * The jug that starts full. Without it C is full, but it is a RangeError if A or B is larger than
 * C, or is as large and the goal is a state.
 */
export type JugsOptions = {
    full?: "a" | "b" | "c";
};
/**
 * Where the amount is wanted, by default in either jug. "total" is both together.
 */
export type TapOptions = {
    in?: "either" | "a" | "b" | "total";
};
/**
 * A state on the way, to go on from in place of the start.
 */
export type StepsOptions = {
    from?: readonly number[];
};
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
     *   The fewest pours to the goal, or null if it is out of reach.
     */
    pours: (a: number, b: number, c: number, goal: Goal, options?: JugsOptions) => number | null;
    /**
     *   The fewest moves to an amount with two jugs, a tap and a drain, or null. As text, the goal may
     *   say where it is wanted: "4,_" or "total 4".
     */
    tap: (a: number, b: number, goal: number | string, options?: TapOptions) => number | null;
    /**
     *   A shortest solution, or null. Jugs need a goal, and stones take none.
     */
    steps: (a: number, b: number, c: number, goal?: Goal, options?: JugsOptions & StepsOptions) => Step[] | null;
    /**
     *   A shortest solution of what `tap` counts, or null.
     */
    tapSteps: (a: number, b: number, goal: number | string, options?: TapOptions & StepsOptions) => Step[] | null;
};
