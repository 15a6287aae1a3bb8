import { createHash } from 'node:crypto';

/** Numbers from 0 to just under 1. The same seed gives the same run of them. */
export function seededRandom(seed: string) {
  let drawn = 0;
  return () => createHash('sha256').update(`${seed} ${drawn++}`).digest().readUInt32BE() / 2 ** 32;
}

export type Random = ReturnType<typeof seededRandom>;

export function pick<Item>(random: Random, items: readonly Item[]): Item {
  const item = items[Math.floor(random() * items.length)];
  if (item === undefined) throw new Error('There is nothing to pick from.');
  return item;
}
