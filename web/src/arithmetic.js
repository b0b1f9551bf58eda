/** @type {(numbers: number[]) => number} */
export const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

/** @type {(numbers: number[]) => number} */
export const gcd = (numbers) => numbers.reduce((x, y) => (y === 0 ? x : gcd([y, x % y])));
