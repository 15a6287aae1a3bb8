import type { PartnerDeal } from '@synchronia/domain';
import { type Expression, sql } from 'kysely';
import { markAsOwnWrite } from '../../../platform/database/own-write';
import type { Store } from '../../../platform/database/store';
import type { PictureKind } from '../../../platform/files/store-picture';
import { announce } from '../../../platform/realtime/sockets';

export interface OutsidePicture {
  kind: PictureKind;
  address: string;
}

// Each repeats the condition of its index.
const dealLists = (address: unknown) => sql<boolean>`(
  deals.images @? '$[*] ? (@ starts with "https://")' and deals.images ? ${address})`;
const logoIs = (address: unknown) => sql<boolean>`(
  starts_with(businesses.logo, 'https://') and businesses.logo = ${address})`;

/** The businesses that list a row of `outside_pictures`. */
const LISTERS = sql`(
  select business_id as id from deals where kind = 'deals' and ${dealLists(sql`address`)}
  union all select id from businesses where kind = 'logos' and ${logoIs(sql`address`)})`;

const isThe = ({ kind, address }: OutsidePicture) =>
  sql<boolean>`kind = ${kind} and md5(address) = md5(${address})`;

const isAmong = (addresses: string[]) => sql<boolean>`kind in ('deals', 'logos')
  and md5(address) = any(array(select md5(unnest(${addresses}::text[]))))`;

/** For each of `pictures`, a JSON list, that could not be copied: its address and the reason. */
export const pictureFailures = (kind: PictureKind, pictures: Expression<unknown>) =>
  sql<PartnerDeal['pictureFailures']>`(
    select coalesce(json_agg(json_build_object('address', address, 'reason', 'It ' || failure)), '[]')
    from jsonb_array_elements_text(${pictures}) listed cross join lateral (
      select address, failure from outside_pictures
      where kind = ${kind} and md5(address) = md5(listed) and failure is not null offset 0) failed
  )`.as('pictureFailures');

export function outsidePicturesRepository({ db, clock }: Store) {
  const update = () => db.updateTable('outsidePictures');

  return {
    /** Takes one that is due, and puts its next try off by 2 minutes, and then 4 times as long. */
    async claim() {
      const { rows } = await sql<OutsidePicture & { attempts: number; isListed: boolean }>`
        update outside_pictures
        set attempts = attempts + 1,
          due_at = case when exists ${LISTERS}
            then ${clock()}::timestamptz + interval '2 minutes' * 4 ^ least(attempts, 5) end
        where ctid = (
          select ctid from outside_pictures where due_at <= ${clock()} order by due_at limit 1
          for update skip locked)
        returning kind, address, attempts, due_at is not null as is_listed`.execute(db);
      return rows[0];
    },

    fail: (picture: OutsidePicture, failure: string, isFinal: boolean) =>
      update()
        .set({ failure, ...(isFinal && { dueAt: null }) })
        .where(isThe(picture))
        .where('key', 'is', null)
        .execute(),

    /** Puts the copy wherever the address is listed. The first copy stays. Call it in turn. */
    adopt: (picture: OutsidePicture, key: string) =>
      db.transaction().execute(async (transaction) => {
        const { kind, address } = picture;
        await markAsOwnWrite(transaction);
        await sql`update outside_pictures set key = coalesce(key, ${key}), failure = null,
          due_at = null where ${isThe(picture)}`.execute(transaction);
        // A trigger swaps in the copy of any address that is written.
        if (kind === 'deals') {
          await sql`update deals set images = images where ${dealLists(address)}`.execute(
            transaction,
          );
          return;
        }
        const { rows } = await sql<{ id: string }>`
          with shown as (update businesses set logo = logo where ${logoIs(address)} returning id)
          select deals.id from deals join shown on shown.id = business_id`.execute(transaction);
        await announce(
          transaction,
          'deals',
          rows.map(({ id }) => id),
        );
      }),

    find: async (addresses: string[]) =>
      addresses.length
        ? db
            .selectFrom('outsidePictures')
            .select(['kind', 'address', 'key', 'failure'])
            .where(isAmong(addresses))
            .execute()
        : [],

    async logoFailures(logo: string) {
      const query = db.selectNoFrom(
        pictureFailures('logos', sql`jsonb_build_array(${logo}::text)`),
      );
      return (await query.executeTakeFirstOrThrow()).pictureFailures;
    },

    /** Queues again those of them that were given up. */
    retry: (addresses: string[]) =>
      update()
        .set({ dueAt: clock(), attempts: 0 })
        .where(isAmong(addresses))
        .where('key', 'is', null)
        .where('dueAt', 'is', null)
        .execute(),

    /** Those that are listed and have no copy, failures first. */
    async listUncopied(limit: number) {
      const { rows } = await sql<{
        address: string;
        business: string;
        failure: string | null;
        nextTry: Date | null;
      }>`
        select distinct address, name as business, failure,
          case when due_at is not null then greatest(due_at, ${clock()}) end as next_try
        from outside_pictures cross join lateral ${LISTERS} as lister join businesses using (id)
        where key is null order by failure, name, address limit ${limit}`.execute(db);
      return rows;
    },

    /** Call it in turn, or an address that is being listed could lose its place in the queue. */
    forgetUnlisted: () =>
      sql`delete from outside_pictures where key is null and not exists ${LISTERS}`.execute(db),
  };
}
