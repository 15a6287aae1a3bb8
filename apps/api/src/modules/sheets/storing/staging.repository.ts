import type { Coordinates } from '@synchronia/domain';
import { sql } from 'kysely';
import { markAsOwnWrite } from '../../../platform/database/own-write';
import type { Database } from '../../../platform/database/store';
import { type Counts, noCounts, type Outcome } from '../import-report';
import type { BusinessValues } from './business-directory';
import type { Candidate } from './deal-ledger';
import { columnOf } from './kept-edits';

export interface StagedDeal extends Candidate, Coordinates {
  businessId: string;
  headlineKey: string;
  score: number;
  outcome: Outcome;
  /** True also for an unchanged deal whose record of edits has changed. */
  isWritten: boolean;
}

/** A deal that a rejected row names. The sheet has not left it out. */
export interface NamedDeal {
  nameKey: string;
  headlineKey: string;
  ref: string;
}

// An update leaves the other columns alone: the score is refreshed on its own schedule.
const DEAL_COLUMNS = `ref, headline, headline_key, description, category, price, participants,
  price_per_participant, regular_price, stock, images, starts_at, ends_at, ended_at, before_edits`;
const NEW_DEAL_COLUMNS = `id, business_id, latitude, longitude, score, ${DEAL_COLUMNS}`;
const BUSINESS_COLUMNS = `name, name_key, latitude, longitude, city, whatsapp, service_hours, logo,
  removed_at, before_edits`;

// What a rejected row may call a business and a deal: their names now, or at the last import.
const NAME_KEYS = ['businesses.name_key', "businesses.before_edits ->> 'name_key'"];
const DEAL_NAMES = [
  ['headline_key', 'headlineKey'],
  ["before_edits ->> 'headline_key'", 'headlineKey'],
  ['ref', 'ref'],
  ["before_edits ->> 'ref'", 'ref'],
  ['id', 'ref'],
] as const;

const overwrite = (columns: string) =>
  sql.raw(`(${columns}) = row(${columns.replace(/\w+/g, 'excluded.$&')})`);

function asRowsOf(table: string, records: object[]) {
  const names = Object.keys(records[0] ?? {});
  const columns = names.map(columnOf);
  const rows = records.map((record) =>
    Object.fromEntries(names.map((name, index) => [columns[index], Reflect.get(record, name)])),
  );
  return sql`jsonb_populate_recordset(null::${sql.raw(table)}, ${JSON.stringify(rows)}::jsonb)`;
}

/** Temporary tables, which nobody else sees and which a crash takes away. */
export function stagingRepository(db: Database) {
  const drop = () =>
    sql`drop table if exists pg_temp.staged_businesses, pg_temp.staged_deals`.execute(db);

  return {
    drop,

    async create() {
      await drop();
      await sql
        .raw(
          `
        create temporary table staged_businesses as
          select 0 as batch, id, ${BUSINESS_COLUMNS} from businesses with no data;
        create temporary table staged_deals as
          select 0 as batch, '' as outcome, true as is_written, ${NEW_DEAL_COLUMNS}
          from deals with no data;
        create index on staged_businesses (batch);
        create index on staged_deals (batch);
        create unique index on staged_deals (id);`,
        )
        .execute(db);
    },

    async addBusinesses(batch: number, businesses: BusinessValues[]) {
      const rows = asRowsOf(
        'staged_businesses',
        businesses.map((values) => ({ batch, ...values })),
      );
      await sql`insert into staged_businesses select * from ${rows}`.execute(db);
    },

    /** A deal that is staged again is replaced. */
    async addDeals(batch: number, deals: StagedDeal[]) {
      await sql`
        insert into staged_deals
        select * from ${asRowsOf(
          'staged_deals',
          deals.map((deal) => ({ batch, ...deal })),
        )}
        on conflict (id) do update set ${overwrite(`batch, outcome, is_written, score, ${DEAL_COLUMNS}`)}`.execute(
        db,
      );
    },

    async countDeals(): Promise<Counts> {
      const { rows } = await sql<{ outcome: Outcome; count: number }>`
        select outcome, count(*) from staged_deals group by outcome`.execute(db);
      return { ...noCounts(), ...Object.fromEntries(rows.map((row) => [row.outcome, row.count])) };
    },

    /** The ids of the unended deals that the staged deals' businesses have, and the sheet lacks. */
    async findLeftOut(named: NamedDeal[]): Promise<string[]> {
      await sql`analyze staged_deals`.execute(db);
      const isNamedBy = (nameKey: string, column: string, field: string) => sql`exists (
        select from named
        where named."nameKey" = ${sql.raw(nameKey)} and ${sql.raw(`named."${field}" = deals.${column}`)})`;
      const isNamed = NAME_KEYS.flatMap((nameKey) =>
        DEAL_NAMES.map(([column, field]) => isNamedBy(nameKey, column, field)),
      );
      const { rows } = await sql<{ id: string }>`
        with named as (
          select * from jsonb_to_recordset(${JSON.stringify(named)}::jsonb)
            as named ("nameKey" text, "headlineKey" text, ref text))
        select deals.id from deals join businesses on businesses.id = deals.business_id
        where deals.ended_at is null and deals.business_id in (select business_id from staged_deals)
          and not exists (select from staged_deals where staged_deals.id = deals.id)
          and not ${sql.join(isNamed, sql` and not `)}`.execute(db);
      return rows.map(({ id }) => id);
    },

    async publishBusinesses(batch: number, isDemo: boolean) {
      await markAsOwnWrite(db);
      await sql`
        insert into businesses (is_demo, id, ${sql.raw(BUSINESS_COLUMNS)})
        select ${isDemo}, id, ${sql.raw(BUSINESS_COLUMNS)} from staged_businesses where batch = ${batch}
        on conflict (id) do update set ${overwrite(BUSINESS_COLUMNS)}`.execute(db);
    },

    async publishDeals(batch: number, isDemo: boolean) {
      await markAsOwnWrite(db);
      await sql`
        insert into deals (is_demo, ${sql.raw(NEW_DEAL_COLUMNS)})
        select ${isDemo}, ${sql.raw(NEW_DEAL_COLUMNS)} from staged_deals
        where batch = ${batch} and is_written
        on conflict (id) do update set ${overwrite(DEAL_COLUMNS)}`.execute(db);
    },

    async endDeals(ids: string[], now: Date) {
      await markAsOwnWrite(db);
      await sql`update deals set ended_at = ${now} where id = any(${ids}::text[])`.execute(db);
    },

    /** The embedded database never gathers statistics by itself, and the feed's plan needs them. */
    analyzeStock: () => sql`analyze businesses, deals`.execute(db),
  };
}
