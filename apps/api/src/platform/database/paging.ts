import { createHash } from 'node:crypto';
import { isStorableText, limits } from '@synchronia/domain';
import { type RawBuilder, type SelectQueryBuilder, sql } from 'kysely';
import { invalidInput } from '../errors';
import { PREPARED } from './prepared-statements';

export const PAGE_SIZE = 20;
const EXACT_UP_TO_ITEMS = 500;

/** Where a page starts, and how far to count so that `totalPages` never needs a full count. */
function pageWindow(page: number) {
  return {
    offset: (page - 1) * PAGE_SIZE,
    countCap: Math.max(EXACT_UP_TO_ITEMS, page * PAGE_SIZE) + 1,
  };
}

const paging = (page: number, cappedCount: number) => ({
  currentPage: page,
  totalPages: Math.min(Math.ceil(cappedCount / PAGE_SIZE), limits.page),
});

export interface PageQuery {
  page: number;
  after?: string;
}

// A cursor is the caller's input, and each of its parts goes to the database.
const KINDS = {
  integer: (value: unknown) => Number.isSafeInteger(value),
  number: (value: unknown) => Number.isFinite(value),
  text: (value: unknown) => typeof value === 'string' && isStorableText(value),
};

type Kind = keyof typeof KINDS;
type KeyOf<Kinds extends Kind[]> = {
  [At in keyof Kinds]: Kinds[At] extends 'text' ? string : number;
};

/**
 * One page of a list, by its number or else after a cursor. A cursor holds the sort key of the last
 * item shown, of these `kinds`, so whatever comes or goes before that item moves nothing after it.
 * `list` is all that decides the order: another list's cursor is refused.
 */
export function openPage<const Kinds extends Kind[]>(
  query: PageQuery,
  list: unknown[],
  kinds: Kinds,
) {
  const listId = createHash('sha256').update(JSON.stringify(list)).digest('base64url').slice(0, 6);
  const [page, ...parts] = query.after ? readCursor(query.after, listId, kinds) : [query.page];
  const key = query.after ? (parts as KeyOf<Kinds>) : undefined;
  const { offset, countCap } = pageWindow(key ? 1 : page);
  return {
    page,
    /** Read only what comes after this. `offset`, `countCap` and `count` then start there. */
    key,
    offset,
    countCap,

    /** What the list answers beside its items. */
    answer(count: number, lastKey: KeyOf<Kinds> | undefined) {
      const pages = paging(page, count + (key ? (page - 1) * PAGE_SIZE : 0));
      if (!lastKey || page >= pages.totalPages) return pages;
      const cursor = JSON.stringify([listId, page + 1, ...lastKey]);
      return { ...pages, next: Buffer.from(cursor).toString('base64url') };
    },
  };
}

function readCursor(cursor: string, listId: string, kinds: Kind[]): [number, ...unknown[]] {
  try {
    const [id, page, ...key] = JSON.parse(Buffer.from(cursor, 'base64url').toString()) as unknown[];
    const isPage = Number.isInteger(page) && Number(page) > 1 && Number(page) <= limits.page;
    const isKey = key.length === kinds.length && kinds.every((kind, at) => KINDS[kind](key[at]));
    if (id === listId && isPage && isKey) return [Number(page), ...key];
  } catch {
    // Refused below, like any other text.
  }
  throw invalidInput({ after: (say) => say.badCursor });
}

/** A `Date` would drop the microseconds, and rows of one millisecond would then be skipped. */
export const toMicroseconds = (moment: RawBuilder<unknown>) =>
  sql<number>`(extract(epoch from ${moment}) * 1000000)::bigint`;

export const fromMicroseconds = (count: number) =>
  sql`('epoch'::timestamptz + ${count}::bigint * interval '1 microsecond')`;

/**
 * One page of `all`, newest first by the first two columns, and how many rows `all` has in total.
 * Rows for which the third is true come before the others.
 */
export async function readNewestFirst<DB, Table extends keyof DB, Row extends { id: string }>(
  query: PageQuery,
  list: unknown[],
  columns: [moment: string, id: string, isFirst?: string],
  all: SelectQueryBuilder<DB, Table, Row>,
  { isPrepared = false } = {},
) {
  const [moment, id] = [sql.ref(columns[0]), sql.ref(columns[1])];
  const isFirst = columns[2] ? [sql.ref(columns[2])] : [];
  const order = [...isFirst, moment, id];
  const kinds: ['integer', 'text', ...'integer'[]] = [
    'integer',
    'text',
    ...isFirst.map(() => 'integer' as const),
  ];
  const { key, offset, answer } = openPage(query, list, kinds);
  const keyValues = key && [
    ...isFirst.map(() => sql`${!!key[2]}::boolean`),
    fromMicroseconds(key[0]),
    key[1],
  ];
  const isLeft = keyValues
    ? sql<boolean>`(${sql.join(order)}) < (${sql.join(keyValues)})`
    : sql<boolean>`true`;
  const end = isPrepared ? PREPARED : sql``;
  const rows = await all
    .select([
      toMicroseconds(moment).as('moment'),
      sql`${isFirst[0] ?? sql`false`}::integer`.as('precedence'),
    ])
    .where(isLeft)
    .orderBy(sql.join(order.map((column) => sql`${column} desc`)))
    .limit(PAGE_SIZE)
    .offset(offset)
    .modifyEnd(end)
    .$castTo<Row & { moment: number; precedence: number }>()
    .execute();
  const isWhole = !key && !offset && rows.length < PAGE_SIZE;
  const { total, left } = isWhole
    ? { total: rows.length, left: rows.length }
    : await all
        .clearSelect()
        .select([sql`count(*)`.as('total'), sql`count(*) filter (where ${isLeft})`.as('left')])
        .modifyEnd(end)
        .$castTo<{ total: number; left: number }>()
        .executeTakeFirstOrThrow();
  const last = rows.at(-1);
  return {
    rows,
    total,
    paging: answer(left, last && [last.moment, last.id, ...isFirst.map(() => last.precedence)]),
  };
}
