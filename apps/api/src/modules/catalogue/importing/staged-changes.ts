import { randomInt } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { sql } from 'kysely';
import {
  inTransaction,
  isLostRace,
  lookUpByIndex,
  type Store,
} from '../../../platform/database/store';
import { withDates } from '../kept-edits';
import { inBatches, type StoredBusiness, type StoredDeal } from '../stored-rows';

// An import's journal, which outlives a crash, and the short transactions that work through it.

/** The one import that has begun, and has not been concluded. */
export interface RunningImport {
  id: number;
  isDemo: boolean;
  isPublished: boolean;
}

interface Rows {
  'new-business': StoredBusiness;
  'new-deal': StoredDeal;
  business: StoredBusiness;
  deal: StoredDeal;
  ending: never;
}

export type Step = (store: Store) => Promise<unknown>;

/** The embedded database has one connection, and a request may wait for it several times. */
export const SHORT_MS = 120;

/** Long enough for a waiting request to run all of its queries, and not just the next. */
const PAUSE_MS = 10;
const ATTEMPTS = 3;

/** The id stays on the rows that it adds, so it must never have been used before. */
export const beginImport = ({ db }: Store, isDemo: boolean): Promise<RunningImport> =>
  db
    .insertInto('imports')
    .values({ id: randomInt(1, 2 ** 48), isDemo })
    .returning(['id', 'isDemo', 'isPublished'])
    .executeTakeFirstOrThrow();

export const findRunningImport = ({ db }: Store): Promise<RunningImport | undefined> =>
  db.selectFrom('imports').select(['id', 'isDemo', 'isPublished']).executeTakeFirst();

/** SQL about a row of `deals`: its business has posted it since the import began. */
export const isPostedDuring = ({ id }: RunningImport) =>
  sql<boolean>`(deals.import_id is null and deals.created_at >= (select began_at from imports where id = ${id}))`;

/** Numbers the changes of each kind from 0. One that is put again replaces the first. */
export function stagedChanges({ db }: Store) {
  const counts: Partial<Record<keyof Rows, number>> = {};
  const places = new Map<string, number>();
  const unsaved = new Map<string, object>();
  return {
    put<Kind extends keyof Rows>(
      kind: Kind,
      change: { id: string; before?: Rows[Kind]; after?: Rows[Kind] },
    ) {
      const place = places.get(change.id) ?? (counts[kind] = (counts[kind] ?? -1) + 1);
      places.set(change.id, place);
      unsaved.set(change.id, { kind, place, ...change });
    },

    async save() {
      for await (const rows of inBatches(unsaved.values())) {
        await sql`
          insert into staged_changes
          select * from jsonb_populate_recordset(null::staged_changes, ${JSON.stringify(rows)}::jsonb)
          on conflict (kind, place) do update set after = excluded.after`.execute(db);
      }
      unsaved.clear();
    },
  };
}

/** What a step can do with its part of the journal. */
function part<Kind extends keyof Rows>({ db }: Store, kind: Kind, first: number, size: number) {
  const rows = sql`staged_changes where kind = ${kind} and place >= ${first} and place < ${first + size}`;
  type Change = { id: string; before: Rows[Kind]; after: Rows[Kind] };
  const select = async () =>
    (await sql<Change>`select id, before, after from ${rows} order by place`.execute(db)).rows;
  return {
    wanted: async () => (await select()).map(({ after }) => withDates(after)),
    /** By id, each stored row as the import read it, and as it wants it. */
    read: async () =>
      new Map(
        (await select()).map(({ id, before, after }) => [
          id,
          { before: withDates(before), after: withDates(after) },
        ]),
      ),
    /** Resolves to the ids. */
    async strikeOut() {
      const struck = await sql<{ id: string }>`delete from ${rows} returning id`.execute(db);
      return struck.rows.map(({ id }) => id);
    },
  };
}

export type Part<Kind extends keyof Rows> = ReturnType<typeof part<Kind>>;

/** A step for each `size` changes of one kind that are still in the journal. */
export async function stepsFor<Kind extends keyof Rows>(
  { db }: Store,
  kind: Kind,
  size: number,
  work: (store: Store, changes: Part<Kind>) => Promise<unknown>,
): Promise<Step[]> {
  const { first, last } = await db
    .selectFrom('stagedChanges')
    .select(({ fn }) => [fn.min<number | null>('place').as('first'), fn.max('place').as('last')])
    .where('kind', '=', kind)
    .executeTakeFirstOrThrow();
  if (first === null) return [];
  return Array.from(
    { length: Math.floor((last - first) / size) + 1 },
    (_, index) => (store) => work(store, part(store, kind, first + index * size, size)),
  );
}

/** Runs the steps in order, as many to a transaction as start within `limitMs`. */
export async function runSteps(
  outer: Store,
  steps: Step[],
  {
    limitMs = SHORT_MS,
    onStep,
  }: { limitMs?: number; onStep?(done: number, committed: number): void } = {},
) {
  let committed = 0;
  let failures = 0;
  while (committed < steps.length) {
    if (committed) {
      onStep?.(committed, committed);
      await sleep(PAUSE_MS);
    }
    try {
      committed = await inTransaction(outer, async (store) => {
        const endsAt = performance.now() + limitMs;
        await lookUpByIndex(store.db);
        let done = committed;
        do {
          await steps[done]?.(store);
          done++;
          onStep?.(done, committed);
        } while (done < steps.length && performance.now() < endsAt);
        return done;
      });
    } catch (error) {
      if (!isLostRace(error) || ++failures === ATTEMPTS) throw error;
    }
  }
}
