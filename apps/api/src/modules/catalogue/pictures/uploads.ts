import { limits } from '@synchronia/domain';
import { sql } from 'kysely';
import type { Actor, Staff } from '../../../platform/actor';
import type { Store } from '../../../platform/database/store';
import { DomainError } from '../../../platform/errors';
import { refuseUpload } from '../../../platform/files/open-photo';
import type { Services } from '../../../platform/services';
import { ifTurnIsFree } from '../importing/import-turn';
import { Fault, refusal } from '../values/typed-values';
import { type PictureKind, removePicture, resolvePicture, storeLoosely } from './stored-pictures';

// Which stored pictures are a business's own. Two that upload the same file both have it.

const DAY_MS = 24 * 3_600_000;
const KEPT_MS = 7 * DAY_MS;
const RETRY_SECONDS = 3600;
const REMOVALS_PER_RUN = 100;

/** Resolves to the key by which a deal's `images`, the `logo` or the `cover` can name it. */
export async function uploadPicture(
  services: Pick<Services, 'store' | 'files'>,
  { businessId }: Staff,
  original: Buffer,
  kind: PictureKind,
) {
  const { db, clock } = services.store;
  const { count } = await db
    .selectFrom('partnerPictures')
    .select(({ fn }) => fn.countAll<number>().as('count'))
    .where('businessId', '=', businessId)
    .where('uploadedAt', '>', new Date(+clock() - DAY_MS))
    .executeTakeFirstOrThrow();
  if (count >= limits.partnerPicturesPerDay) {
    throw new DomainError('too-many', 'too-many-pictures', (say) => say.partner.tooManyPictures, {
      retryAfterSeconds: RETRY_SECONDS,
    });
  }
  const key = await storeLoosely(services, original, kind).catch(refuseUpload);
  await db
    .insertInto('partnerPictures')
    .values({ businessId, key, uploadedAt: clock() })
    .onConflict((conflict) =>
      conflict.columns(['businessId', 'key']).doUpdateSet({ uploadedAt: clock() }),
    )
    .execute();
  return key;
}

/** Staff may name an https address, an upload of theirs, or a picture that their business shows. */
export async function checkPictures(
  { db }: Store,
  actor: Actor,
  names: string[],
  kind: PictureKind,
) {
  async function requireOwn(key: string) {
    if (actor.kind !== 'staff') return key;
    const { businessId } = actor;
    const inUse =
      kind === 'deals'
        ? sql`deals where business_id = ${businessId} and images ? ${key}`
        : sql`businesses where id = ${businessId} and ${sql.ref(kind === 'logos' ? 'logo' : 'cover')} = ${key}`;
    // The lock keeps the upload from being removed as unused, until it is in use.
    const { rows } = await sql`
      select 1 where exists (
        select from partner_pictures
        where business_id = ${businessId} and key = ${key} and starts_with(key, ${kind}) for key share
      ) or exists (select from ${inUse})`.execute(db);
    if (rows.length) return key;
    return new Fault((say) => (kind === 'covers' ? say.notUploaded : say.notYourPicture));
  }
  const pictures = new Set<string>();
  for (const name of names) {
    const picture = await resolvePicture(kind, name, requireOwn);
    if (picture instanceof Fault) throw refusal([picture]);
    pictures.add(picture);
  }
  return [...pictures];
}

/** Removes week-old uploads that nothing shows. An import may be counting on one, so it goes first. */
export async function removeUnusedUploads(
  services: Pick<Services, 'settings' | 'store' | 'files'>,
) {
  const isUnused = sql<boolean>`uploaded_at < ${new Date(+services.store.clock() - KEPT_MS)}
    and not exists (select from businesses where id = upload.business_id and upload.key in (logo, cover))
    and not exists (select from deals where business_id = upload.business_id and images ? upload.key)`;
  const unused = await sql<{ key: string }>`
    select distinct key from partner_pictures upload where ${isUnused}
    limit ${REMOVALS_PER_RUN}`.execute(services.store.db);
  const keys = unused.rows.map(({ key }) => key);
  if (!keys.length) return;
  await ifTurnIsFree(services, async ({ db }) => {
    await sql`delete from partner_pictures upload where key = any(${keys}) and ${isUnused}`.execute(
      db,
    );
    // A key comes from the content, so an import may have given the same one to any business.
    const { rows } = await sql<{ key: string }>`
      select unnest(${keys}::text[]) as key
      except select key from partner_pictures where key = any(${keys})
      except select logo from businesses where logo = any(${keys})
      except select cover from businesses where cover = any(${keys})
      except select key from outside_pictures where key = any(${keys})
      except select jsonb_array_elements_text(images) from deals where images ?| ${keys}::text[]`.execute(
      db,
    );
    for (const { key } of rows) await removePicture(services.files, key);
  });
}
