import { join } from 'node:path';
import { PGlite } from '@electric-sql/pglite';
import { pg_trgm } from '@electric-sql/pglite/contrib/pg_trgm';
import pg from 'pg';

const QUERIES = {
  likes: `select deal_id || ' ' || user_id as text from likes`,
  seats: `select group_id || ' ' || user_id as text from group_members`,
  vouchers: `select group_id || ' ' || user_id as text from vouchers where group_id is not null`,
  /** By the voucher that each tells of. */
  notices: `select coalesce(v.group_id, '?') || ' ' || n.user_id as text from notifications n
    left join vouchers v on v.id = n.details->>'voucherId' where n.kind = 'group-complete'`,
  /** Each as `id status seats`. */
  groups: `select id || ' ' || status || ' ' || seats as text from groups`,
  /** Each as `name deals`. */
  businesses: `select name || ' ' || count(d.id) as text from businesses b
    left join deals d on d.business_id = b.id group by b.id`,
  /** Each as `conversationId position clientId id senderId text`. */
  messages: `select concat_ws(' ', conversation_id, position, client_id, id, sender_id, text) as text
    from messages`,
  /** The codes of vouchers for one shopper alone. */
  claims: `select code as text from vouchers where group_id is null`,
  /** Each as `code key epochMs`. The server puts a word before the caller's key. */
  redemptions: `select concat_ws(' ', code, split_part(redeem_key, ' ', 2),
    round(extract(epoch from redeemed_at) * 1000)) as text from vouchers where status = 'redeemed'`,
  photos: `select key as text from unsaved_photos`,
};

export type StoredState = Record<keyof typeof QUERIES, string[]>;
type Rows = Promise<{ rows: { text: string }[] }>;

/** Reads the tables with none of the server's code. */
export async function readStoredState(settings: { DATA_DIR: string; DATABASE_URL?: string }) {
  const database = await openTables(settings);
  const state: Record<string, string[]> = {};
  for (const [name, query] of Object.entries(QUERIES)) {
    state[name] = (await database.query(query)).rows.map(({ text }) => text);
  }
  await database.close();
  return state as StoredState;
}

/** An embedded server must have stopped. */
export async function openTables({
  DATA_DIR,
  DATABASE_URL,
}: Parameters<typeof readStoredState>[0]) {
  if (DATABASE_URL) {
    const pool = new pg.Pool({ connectionString: DATABASE_URL });
    return { query: (text: string): Rows => pool.query(text), close: () => pool.end() };
  }
  const pglite = await PGlite.create(join(DATA_DIR, 'database'), { extensions: { pg_trgm } });
  return { query: (text: string): Rows => pglite.query(text), close: () => pglite.close() };
}
