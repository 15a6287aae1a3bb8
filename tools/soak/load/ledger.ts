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
