import { sql } from 'kysely';
import type { Database } from '../../../database/tables';
import type { BusinessValues } from './business-directory';
import type { StoredDeal } from './deal-ledger';

export interface WantedDeal {
  row: number;
  businessId: string;
  ref: string | null;
  headlineKey: string;
}

/** What an import is matched against: real stock or the demo's, and never both. */
export function storedStockRepository(db: Database, isDemo: boolean) {
  return {
    async findBusinesses(nameKeys: string[]): Promise<BusinessValues[]> {
      // `offset 0` holds the planner to the index. A scan for each batch would be quadratic.
      const { rows } = await sql<BusinessValues>`
        select found.* from unnest(${nameKeys}::text[]) as wanted (name_key) cross join lateral (
          select id, name, name_key, latitude, longitude, city, whatsapp, service_hours, logo
          from businesses
          where name_key = wanted.name_key and is_demo = ${isDemo} and removed_at is null offset 0
        ) as found`.execute(db);
      return rows;
    },

    /** For each row, the deals of its business that have its ref (or that id) or its headline. */
    async findDeals(wanted: WantedDeal[]): Promise<Map<number, StoredDeal[]>> {
      const byRow = new Map<number, StoredDeal[]>(wanted.map(({ row }) => [row, []]));
      if (!wanted.length) return byRow;
      const ofBusiness = sql`
        select id, ref, headline, description, category, price, participants, price_per_participant,
          regular_price, stock, images, starts_at, ends_at, ended_at
        from deals where business_id = wanted."businessId"`;
      const { rows } = await sql<StoredDeal & { row: number }>`
        select wanted.row, found.* from jsonb_to_recordset(${JSON.stringify(wanted)}::jsonb)
          as wanted (row integer, "businessId" text, ref text, "headlineKey" text)
        cross join lateral (
          ${ofBusiness} and ref = wanted.ref union all
          ${ofBusiness} and id = wanted.ref union all
          ${ofBusiness} and headline_key = wanted."headlineKey"
            and (ref is null or wanted.ref is null)
        ) as found`.execute(db);
      for (const deal of rows) byRow.get(deal.row)?.push(deal);
      return byRow;
    },

    async hasDemo(): Promise<boolean> {
      const demo = db.selectFrom('businesses').select('id').where('isDemo', '=', true).limit(1);
      return (await demo.execute()).length > 0;
    },
  };
}
