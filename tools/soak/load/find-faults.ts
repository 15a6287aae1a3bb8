import type { StoredState } from './stored-state';

/** What the server has acknowledged, and so must never lose. */
export const emptyLedger = () => ({
  /** By `dealId userId`. A pair whose last write got no 200 may be either way, and is left out. */
  likes: new Map<string, boolean>(),
  /** Each as `groupId userId`. */
  seats: new Set<string>(),
  /** Each shopper's latest uploads as paths, newest first, with null for one that got no 200. */
  uploads: new Map<string, (string | null)[]>(),
  /** By business. One that is not acknowledged must be whole or absent. */
  imports: new Map<string, { rows: number; isAcknowledged: boolean }>(),
});

export type Ledger = ReturnType<typeof emptyLedger>;

/** One line for each kind of fault that has any examples. */
export const faultLines = (examplesByKind: Record<string, string[]>) =>
  Object.entries(examplesByKind)
    .filter(([, examples]) => examples.length > 0)
    .map(([kind, examples]) => `${kind}: ${examples.length}, such as ${examples[0]}`);

/** What was acknowledged and is lost, and what is half done. */
export function findFaults(ledger: Ledger, stored: StoredState) {
  const [likes, seats] = [new Set(stored.likes), new Set(stored.seats)];
  const members = new Map<string, string[]>();
  for (const seat of seats) {
    const [groupId = ''] = seat.split(' ');
    members.set(groupId, [...(members.get(groupId) ?? []), seat]);
  }
  const groups = stored.groups.map((line) => {
    const [id = '', status, size] = line.split(' ');
    return { id, isComplete: status === 'complete', size: Number(size), in: members.get(id) ?? [] };
  });
  const earned = groups.flatMap((group) => (group.isComplete ? group.in : []));

  const isWrong = (name: string, { rows, isAcknowledged }: ImportEntry) =>
    !stored.businesses.includes(`${name} ${rows}`) &&
    (isAcknowledged || stored.businesses.some((line) => line.startsWith(`${name} `)));

  return faultLines({
    'Lost likes': [...ledger.likes].flatMap(([key, is]) => (likes.has(key) === is ? [] : key)),
    'Lost seats': [...ledger.seats].filter((seat) => !seats.has(seat)),
    'Groups whose status and seats disagree': groups
      .filter(({ isComplete, size, in: { length } }) =>
        isComplete ? length !== size : length < 1 || length >= size,
      )
      .map(({ id }) => id),
    'Missing or surplus vouchers': unmatched(earned, stored.vouchers),
    'Missing or surplus notifications': unmatched(earned, stored.notices),
    'Lost or partial imports': [...ledger.imports].flatMap(([name, entry]) =>
      isWrong(name, entry) ? name : [],
    ),
  });
}

type ImportEntry = NonNullable<ReturnType<Ledger['imports']['get']>>;

function unmatched(wanted: string[], found: string[]) {
  const left = new Set(wanted);
  const surplus = found.filter((item) => !left.delete(item));
  return [...left, ...surplus];
}
