// Letters that are written for each other by ear.
const ALIKE = ['aeiouy', 'ckq', 'csz', 'gj', 'lr'];
const [DOUBLED, BY_EAR, SLIP] = [0.4, 0.6, 1];

function swapCost(typed = '', known = '') {
  if (typed === known) return 0;
  if (/^(iy|yi)$/.test(typed + known)) return DOUBLED;
  return ALIKE.some((group) => group.includes(typed) && group.includes(known)) ? BY_EAR : SLIP;
}

const skipCost = (word: string, at: number) => (word[at] === word[at - 1] ? DOUBLED : SLIP);

/** The highest `typoCost` that is forgiven in a folded word. A number is never a typo. */
export function typosForgiven(word: string): number {
  if (word.length < 3 || /\d/.test(word)) return 0;
  // Room for two slips of the ear in place of one of the finger.
  return (word.length < 8 ? SLIP : 2 * SLIP) + 0.25;
}

/**
 * How far `typed` is from `known`, both folded. A wrong, missing, added or transposed letter costs
 * 1, and less where it sounds the same: `gim` is nearer to `gym` than to `gin`.
 */
export function typoCost(typed: string, known: string): number {
  const cell = (row: number[], column: number) => row[column] ?? Infinity;
  let earlier: number[] = [];
  let above = [0];
  for (let k = 0; k < known.length; k++) above.push(cell(above, k) + skipCost(known, k));
  for (let t = 0; t < typed.length; t++) {
    const row = [cell(above, 0) + skipCost(typed, t)];
    for (let k = 0; k < known.length; k++) {
      const isTransposed = typed[t] === known[k - 1] && typed[t - 1] === known[k];
      row.push(
        Math.min(
          cell(above, k) + swapCost(typed[t], known[k]),
          cell(row, k) + skipCost(known, k),
          cell(above, k + 1) + skipCost(typed, t),
          isTransposed ? cell(earlier, k - 1) + SLIP : Infinity,
        ),
      );
    }
    [earlier, above] = [above, row];
  }
  return cell(above, known.length);
}
