import { type RawBuilder, sql } from 'kysely';
import { openPage, PAGE_SIZE, type PageQuery } from '../../platform/database/paging';

const MARK_LENGTH = 6;
const MAX_MARKS = 200;

interface Row {
  id: string;
  createdAt: Date;
}

/** To the millisecond, as `liveFirstPage` compares the rows' dates. */
export const liveFirstOrder = (table: 'groups' | 'vouchers', isLive: RawBuilder<unknown>) =>
  sql`${isLive} desc, date_trunc('milliseconds', ${sql.ref(`${table}.createdAt`)}) desc, ${sql.ref(`${table}.id`)}`;

/**
 * A page of a user's vouchers or groups: the live ones first, then the newest first. One that was
 * shown live and has closed since would come round again, so the cursor marks those that were.
 * `load` gives the first `limit` rows in `liveFirstOrder`.
 */
export async function liveFirstPage<Item extends Row>(
  query: PageQuery,
  list: string,
  load: (limit: number) => Promise<Item[]>,
  isLive: (item: Item) => boolean,
) {
  const { page, key, offset, countCap, answer } = openPage(
    query,
    [list],
    ['integer', 'integer', 'text', 'text'],
  );
  const [live = 0, createdAtMs = 0, id = '', markText = ''] = key ?? [];
  const marks = markText.split(' ').filter(Boolean);
  const markOf = (item: Item) => item.id.slice(-MARK_LENGTH);
  const isLeft = (item: Item) =>
    (live - Number(isLive(item)) || createdAtMs - +item.createdAt || Number(item.id > id)) > 0 &&
    !marks.includes(markOf(item));

  const all = await load(countCap + (key ? page * PAGE_SIZE : 0));
  const left = key ? all.filter(isLeft) : all;
  const shown = left.slice(0, offset + PAGE_SIZE);
  const rows = shown.slice(offset);
  const last = rows.at(-1);
  const nextMarks = [...marks, ...shown.filter(isLive).map(markOf)].slice(-MAX_MARKS).join(' ');
  return {
    rows,
    paging: answer(
      left.length,
      last && [Number(isLive(last)), +last.createdAt, last.id, nextMarks],
    ),
  };
}
