const ALPHABET = [...'abcdefghijklmnopqrstuvwxyz'];
const MAX_CORRECTIONS = 8;
// A whole word is a better guess than one of which only the start was typed.
const UNFINISHED_COST = 0.5;

/** A short word or a number has too many neighbours to guess among. */
export function typosForgiven(word: string): number {
  if (word.length < 4 || /\d/.test(word)) return 0;
  return word.length < 8 ? 1 : 2;
}

/** Every spelling one typo away. In a short word one typo can spoil nearly all the trigrams. */
export function oneTypoAway(word: string): string[] {
  const letters = [...word];
  return [...letters, ''].flatMap((letter, index) => {
    const before = letters.slice(0, index).join('');
    const from = (skipped: number) => letters.slice(index + skipped).join('');
    return [
      before + from(1),
      before + (letters[index + 1] ?? '') + letter + from(2),
      ...ALPHABET.flatMap((other) => [before + other + from(0), before + other + from(1)]),
    ];
  });
}

/** The edits, a swap being one, from `typed` to each start of `known`, the shortest start first. */
function editsToEachStart(typed: string, known: string): number[] {
  const cell = (row: number[], column: number) => row[column] ?? Infinity;
  let earlier: number[] = [];
  let above = Array.from({ length: known.length + 1 }, (_, column) => column);
  for (let t = 0; t < typed.length; t++) {
    const row = [t + 1];
    for (let k = 0; k < known.length; k++) {
      const isSwap = typed[t] === known[k - 1] && typed[t - 1] === known[k];
      const replaced = cell(above, k) + (typed[t] === known[k] ? 0 : 1);
      const swapped = isSwap ? cell(earlier, k - 1) + 1 : Infinity;
      row.push(Math.min(replaced, swapped, cell(row, k) + 1, cell(above, k + 1) + 1));
    }
    [earlier, above] = [above, row];
  }
  return above;
}

export interface Corrections {
  /** The best guesses, all equally near. */
  nearest: string[];
  all: string[];
}

/** Those of the `known` words that someone who typed `typed` may have meant. */
export function correctionsOf(typed: string, known: string[]): Corrections {
  const guesses = known
    .map((word) => {
      const edits = editsToEachStart(typed, word);
      const whole = edits.at(-1) ?? Infinity;
      return { word, cost: Math.min(whole, Math.min(...edits) + UNFINISHED_COST) };
    })
    .filter(({ cost }) => Math.floor(cost) <= typosForgiven(typed))
    .sort((a, b) => a.cost - b.cost || (a.word < b.word ? -1 : 1))
    .slice(0, MAX_CORRECTIONS);
  return {
    nearest: guesses.filter(({ cost }) => cost === guesses[0]?.cost).map(({ word }) => word),
    all: guesses.map(({ word }) => word),
  };
}
