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
  /**
   * Every answer to a message, repeats too, as `stored.messages` must have it. `after` is the
   * highest position that its conversation had acknowledged before it was first sent.
   */
  messages: new Array<{ line: string; after: number }>(),
  /** Voucher codes. */
  claims: new Set<string>(),
  /** Every 200 to a redemption, as `code key epochMs`. */
  redemptions: new Set<string>(),
  /** Each that was told `already-redeemed`, as `code key`. */
  refusals: new Set<string>(),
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
    ...messageFaults(ledger, stored),
    ...tillFaults(ledger, stored),
  });
}

/** A run that lacks one of these could not have shown its loss. */
export function findGaps(ledger: Ledger, stored: StoredState) {
  const counts = {
    like: ledger.likes.size,
    'complete group': stored.vouchers.length,
    upload: stored.photos.length,
    'acknowledged message': ledger.messages.length,
    'acknowledged redemption': ledger.redemptions.size,
  };
  return Object.entries(counts).flatMap(([kind, count]) =>
    count ? [] : `The load made no ${kind}, so it shows nothing of them.`,
  );
}

function messageFaults(ledger: Ledger, { messages }: StoredState) {
  const lines = new Set(messages);
  const places = messages.map((line) => words(line, 0, 2));
  const taken = new Set(places);
  const positionIn = (line: string) => Number(words(line, 1, 2));
  const followsGap = (place: string) =>
    positionIn(place) !== 1 && !taken.has(`${words(place, 0, 1)} ${positionIn(place) - 1}`);

  return {
    'Lost or altered messages': ledger.messages.flatMap(({ line }) =>
      lines.has(line) ? [] : line,
    ),
    'Messages stored twice': repeated(messages.map((line) => words(line, 2, 3))),
    'Messages out of order': ledger.messages.flatMap(({ line, after }) =>
      positionIn(line) > after ? [] : line,
    ),
    'Positions that are shared or follow a gap': [
      ...repeated(places),
      ...places.filter(followsGap),
    ],
  };
}

function tillFaults(ledger: Ledger, stored: StoredState) {
  const [claims, redemptions] = [new Set(stored.claims), new Set(stored.redemptions)];
  const codeIn = (line: string) => words(line, 0, 1);
  const winners = new Map(stored.redemptions.map((line) => [codeIn(line), words(line, 0, 2)]));

  return {
    'Lost vouchers': [...ledger.claims].filter((code) => !claims.has(code)),
    'Lost or altered redemptions': [...ledger.redemptions].filter((it) => !redemptions.has(it)),
    // A row keeps only the last, so a second redemption shows in the answers alone.
    'Vouchers redeemed twice': repeated([...ledger.redemptions].map(codeIn)),
    'Redemptions refused though no other had the voucher': [...ledger.refusals].filter(
      (refusal) => (winners.get(codeIn(refusal)) ?? refusal) === refusal,
    ),
  };
}

const words = (line: string, from: number, to: number) => line.split(' ').slice(from, to).join(' ');

const repeated = (items: string[]) => unmatched(items, items);

type ImportEntry = NonNullable<ReturnType<Ledger['imports']['get']>>;

function unmatched(wanted: string[], found: string[]) {
  const left = new Set(wanted);
  const surplus = found.filter((item) => !left.delete(item));
  return [...left, ...surplus];
}
