import { sql } from 'kysely';
import type { Database } from '../../../platform/database/store';
import type { BusinessValues } from './business-directory';
import type { Candidate } from './deal-ledger';

export interface WantedDeal {
  row: number;
  businessId: string;
  ref: string | null;
  headlineKey: string;
}

/** What an import is matched against: real stock or the demo's, and never both. */
export function storedStockRepository(db: Database, isDemo: boolean) {
  return {
    /** Those that have one of the names or had it at the last import, the removed ones too. */
    async findBusinesses(nameKeys: string[]): Promise<BusinessValues[]> {
      const ofStock = sql`
        select id, name, name_key, latitude, longitude, city, whatsapp, service_hours, logo,
          removed_at, before_edits
        from businesses where is_demo = ${isDemo}`;
      // `offset 0` holds the planner to the index. A scan for each batch would be quadratic.
      const { rows } = await sql<BusinessValues>`
        select distinct on (id) found.* from unnest(${nameKeys}::text[]) as wanted (name_key)
        cross join lateral (
          ${ofStock} and name_key = wanted.name_key union all
          ${ofStock} and before_edits ? 'name_key' and before_edits ->> 'name_key' = wanted.name_key
          offset 0
        ) as found`.execute(db);
      return rows;
    },

    /** For each row, the deals of its business that have its ref (or that id) or its headline. */
    async findDeals(wanted: WantedDeal[], { orHadThem = false } = {}) {
      const byRow = new Map<number, Candidate[]>(wanted.map(({ row }) => [row, []]));
      if (!wanted.length) return byRow;
      const ofBusiness = sql`
        select id, ref, headline, description, category, price, participants, price_per_participant,
          regular_price, stock, images, starts_at, ends_at, ended_at, before_edits
        from deals where business_id = wanted."businessId"`;
      const renamed = sql`union all
        ${ofBusiness} and before_edits ? 'ref' and before_edits ->> 'ref' = wanted.ref union all
        ${ofBusiness} and before_edits ? 'headline_key'
          and before_edits ->> 'headline_key' = wanted."headlineKey"
          and (ref is null or wanted.ref is null)`;
      const { rows } = await sql<Candidate & { row: number }>`
        select wanted.row, found.* from jsonb_to_recordset(${JSON.stringify(wanted)}::jsonb)
          as wanted (row integer, "businessId" text, ref text, "headlineKey" text)
        cross join lateral (
          ${ofBusiness} and ref = wanted.ref union all
          ${ofBusiness} and id = wanted.ref union all
          ${ofBusiness} and headline_key = wanted."headlineKey"
            and (ref is null or wanted.ref is null)
          ${orHadThem ? renamed : sql``}
        ) as found`.execute(db);
      for (const { row, ...deal } of rows) byRow.get(row)?.push(deal);
      return byRow;
    },

    async hasDemo(): Promise<boolean> {
      const demo = db.selectFrom('businesses').select('id').where('isDemo', '=', true).limit(1);
      return (await demo.execute()).length > 0;
    },
  };
}
