import type { PartnerDeal } from '@synchronia/domain';
import type { Command } from 'commander';
import { type Expression, sql } from 'kysely';
import { inTransaction, type Store } from '../../../platform/database/store';
import type { CommandContext } from '../../../platform/doors';
import { PictureAway } from '../../../platform/files/fetch-picture';
import { UnusablePicture } from '../../../platform/files/open-photo';
import { isOutside } from '../../../platform/files/picture-urls';
import type { Services } from '../../../platform/services';
import { type ListFlags, printList } from '../../../platform/terminal/print-list';
import { parseCount } from '../../../platform/terminal/terminal';
import { isPublished } from '../conditions';
import { inImportTurn } from '../importing/import-turn';
import type { RowNote, RowRecord } from '../importing/records';
import type { Edited } from '../kept-edits';
import { announceDealsOf } from '../stored-rows';
import { quote } from '../values/typed-values';
import { type PictureKind, storeLoosely } from './stored-pictures';

// A trigger queues each https address that a deal or a business lists, and swaps in its copy once
// there is one.

interface OutsidePicture {
  kind: PictureKind;
  address: string;
  attempts: number;
}

const AT_ONCE = 4;
// The last of them is about two days after the first.
const MAX_ATTEMPTS = 7;

// Each repeats the condition of its index.
const dealLists = (address: unknown) => sql<boolean>`(
  deals.images @? '$[*] ? (@ starts with "https://")' and deals.images ? ${address})`;
const logoIs = (address: unknown) => sql<boolean>`(
  starts_with(businesses.logo, 'https://') and businesses.logo = ${address})`;

/** The businesses that list a row of `outside_pictures`. */
const LISTERS = sql`(
  select business_id as id, ${isPublished('deals')} as is_published
  from deals where kind = 'deals' and ${dealLists(sql`outside_pictures.address`)}
  union all select id, ${isPublished('businesses')}
  from businesses where kind = 'logos' and ${logoIs(sql`outside_pictures.address`)})`;

const isThe = ({ kind, address }: OutsidePicture) =>
  sql<boolean>`kind = ${kind} and md5(address) = md5(${address})`;

const isAddressAmong = (addresses: string[]) => sql<boolean>`kind in ('deals', 'logos')
  and md5(address) = any(array(select md5(unnest(${addresses}::text[]))))`;

/** For each of `pictures`, a JSON list, that could not be copied: its address and the reason. */
export const pictureFailures = (kind: PictureKind, pictures: Expression<unknown>) =>
  sql<PartnerDeal['pictureFailures']>`(
    select coalesce(json_agg(json_build_object('address', address, 'reason', 'It ' || failure)), '[]')
    from jsonb_array_elements_text(${pictures}) listed cross join lateral (
      select address, failure from outside_pictures
      where kind = ${kind} and md5(address) = md5(listed) and failure is not null offset 0) failed
  )`.as('pictureFailures');

/** Stores a copy of each listed https picture that is due. Any number of servers may do this. */
export async function copyOutsidePictures(services: Services, signal: AbortSignal) {
  const { store } = services;

  async function work() {
    while (!signal.aborted) {
      const picture = await claim(store);
      if (!picture) return;
      if (!picture.isListed) continue;
      try {
        const original = await services.fetchPicture(picture.address, signal);
        const key = await storeLoosely(services, original, picture.kind);
        // An import that had read the address would otherwise take the copy for an edit.
        await inImportTurn(services, signal, (session) => adopt(session, picture, key));
      } catch (error) {
        if (!(error instanceof UnusablePicture)) throw error;
        const mayPass = error instanceof PictureAway && picture.attempts < MAX_ATTEMPTS;
        await store.db
          .updateTable('outsidePictures')
          .set({ failure: error.message, ...(!mayPass && { dueAt: null }) })
          .where(isThe(picture))
          .where('key', 'is', null)
          .execute();
      }
    }
  }

  const ends = await Promise.allSettled(Array.from({ length: AT_ONCE }, work));
  for (const end of ends) if (end.status === 'rejected') throw end.reason;
}

/** Takes one that is due, and puts its next try off by 2 minutes, and then 4 times as long. */
async function claim({ db, clock }: Store) {
  const { rows } = await sql<OutsidePicture & { isListed: boolean }>`
    update outside_pictures
    set attempts = attempts + 1,
      due_at = case when exists ${LISTERS}
        then ${clock()}::timestamptz + interval '2 minutes' * 4 ^ least(attempts, 5) end
    where ctid = (
      select ctid from outside_pictures where due_at <= ${clock()} order by due_at limit 1
      for update skip locked)
    returning kind, address, attempts, due_at is not null as is_listed`.execute(db);
  return rows[0];
}

/** Puts the copy wherever the address is listed, by writing it again. The first copy stays. */
const adopt = (store: Store, picture: OutsidePicture, key: string) =>
  inTransaction(store, async ({ db }) => {
    const { kind, address } = picture;
    await sql`update outside_pictures set key = coalesce(key, ${key}), failure = null, due_at = null
      where ${isThe(picture)}`.execute(db);
    if (kind === 'deals')
      return sql`update deals set images = images where ${dealLists(address)}`.execute(db);
    const shown = sql<{
      id: string;
    }>`update businesses set logo = logo where ${logoIs(address)} returning id`;
    return announceDealsOf(
      db,
      (await shown.execute(db)).rows.map(({ id }) => id),
    );
  });

/** Queues again those of the addresses that were given up. */
export const retryCopies = ({ db, clock }: Store, addresses: string[]) =>
  db
    .updateTable('outsidePictures')
    .set({ dueAt: clock(), attempts: 0 })
    .where(isAddressAmong(addresses))
    .where('key', 'is', null)
    .where('dueAt', 'is', null)
    .execute();

export const forgetUnlistedAddresses = (store: Store) =>
  inTransaction(store, async ({ db }) => {
    const unlisted = sql`from outside_pictures where key is null and not exists ${LISTERS}`;
    // The lock waits for whoever is listing one just now, so that the deletion sees it.
    await sql`select ${unlisted} for update`.execute(db);
    await sql`delete ${unlisted}`.execute(db);
  });

/** What has become of the https pictures that an import lists, so that a copy is no change. */
export function knownCopies({ db }: Store, warn: (note: RowNote) => void) {
  const keys = new Map<string, string>();
  const failed = new Set<string>();
  const copyOf = (kind: PictureKind, picture: string) => keys.get(`${kind} ${picture}`) ?? picture;
  const copiesOf = (images: string[]) => [...new Set(images.map((it) => copyOf('deals', it)))];

  return {
    /** The addresses that could not be copied. */
    failed,

    /** Puts each copy's key in the place of its address, and warns of those that failed. */
    async swapIn(records: RowRecord[]) {
      const listed = records
        .flatMap(({ business, deal }) => [business.logo ?? '', ...(deal?.images ?? [])])
        .filter(isOutside);
      if (!listed.length) return;
      const found = await db
        .selectFrom('outsidePictures')
        .selectAll()
        .where(isAddressAmong(listed))
        .execute();
      const failures = new Map<string, string>();
      for (const { kind, address, key, failure } of found) {
        if (key) keys.set(`${kind} ${address}`, key);
        if (failure) failures.set(`${kind} ${address}`, failure);
      }
      for (const { row, business, deal } of records) {
        const report = (kind: PictureKind, title: string, address: string) => {
          const failure = failures.get(`${kind} ${address}`);
          if (!failure) return;
          failed.add(address);
          warn({
            row,
            reason: `${title} ${quote(address)} ${failure}, so shoppers do not see it: it is tried again`,
          });
        };
        report('logos', 'logo', business.logo ?? '');
        for (const image of deal?.images ?? []) report('deals', 'image', image);
        business.logo &&= copyOf('logos', business.logo);
        if (deal?.images) deal.images = copiesOf(deal.images);
      }
    },

    /** An edit may have replaced an address before its copy was made. */
    swapInEdits({ beforeEdits: before }: Edited) {
      if (typeof before?.logo === 'string') before.logo = copyOf('logos', before.logo);
      if (Array.isArray(before?.images)) before.images = copiesOf(before.images as string[]);
    },
  };
}

export function addPicturesCommand(program: Command, { terminal, services }: CommandContext) {
  program
    .command('pictures')
    .description('list the https pictures that have no copy yet, and why')
    .option('--limit <count>', 'how many to list', parseCount, 100)
    .option('--json', 'print them as JSON')
    .action(async (flags: ListFlags) => {
      const { db, clock } = (await services()).store;
      const { rows } = await sql<{
        address: string;
        business: string;
        failure: string | null;
        nextTry: Date | null;
      }>`
        select distinct outside_pictures.address, name as business, failure,
          case when due_at is not null then greatest(due_at, ${clock()}) end as next_try
        from outside_pictures cross join lateral ${LISTERS} as lister join businesses using (id)
        where key is null and is_published order by failure, name, 1 limit ${flags.limit + 1}`.execute(
        db,
      );
      printList(terminal, rows, flags, {
        BUSINESS: ({ business }) => business,
        'NEXT TRY': ({ nextTry }) => nextTry?.toISOString() ?? 'when listed again',
        FAILURE: ({ failure }) => failure,
        ADDRESS: ({ address }) => address,
      });
    });
}
