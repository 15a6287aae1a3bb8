import { type Coordinates, metresBetween } from '@synchronia/domain';
import { type Selectable, sql } from 'kysely';
import { type Actor, assertManages, assertOperator } from '../../platform/actor';
import { inTransaction, lockName, type Store, type Tables } from '../../platform/database/store';
import { notFound, OperatorError } from '../../platform/errors';
import type { Services } from '../../platform/services';
import { isPublished, isUnended, isVisibleBusiness } from './conditions';
import { endByHand } from './deals';
import { inImportTurn } from './importing/import-turn';
import { keptBusinessId } from './importing/merged-rows';
import { edited } from './kept-edits';
import { checkPictures } from './pictures/uploads';
import {
  type BusinessDetails,
  checkPosition,
  checkValues,
  SAME_WITHIN_METRES,
  type Unchecked,
} from './rules';
import {
  lockBusinesses,
  lockListedBusiness,
  type StoredBusiness,
  updateBusinesses,
} from './stored-rows';
import { readMobileNumber } from './values/mobile-number';
import { type GivenHours, readGivenHours } from './values/opening-hours';
import { Fault, matchKey, quote, type Read, readStrictly, refusal } from './values/typed-values';

export type BusinessRow = Selectable<Tables['businesses']>;

/** What is left out is kept, and an empty detail clears the stored one. */
type BusinessValues = Partial<BusinessDetails & Coordinates & { name: string }>;

export type BusinessChanges = Unchecked<BusinessValues>;

type Parts = Pick<Services, 'store' | 'settings'>;

const CHOICES_SHOWN = 5;

type TypedDetail = 'city' | 'address' | 'landmark' | 'whatsapp' | 'logo' | 'cover';

/** A business's details as a person types them. Null or an empty text clears one. */
export function readDetails(
  typed: Partial<Record<TypedDetail, string | null>> & { hours?: GivenHours },
): BusinessChanges {
  function read(title: TypedDetail, reader: Read<string> = (text) => text) {
    const value = readStrictly(title, typed[title], reader);
    return value === null ? '' : value;
  }
  return {
    city: read('city'),
    address: read('address'),
    landmark: read('landmark'),
    whatsapp: read('whatsapp', readMobileNumber),
    serviceHours: readGivenHours('hours', typed.hours),
    logo: read('logo'),
    cover: read('cover'),
  };
}

/** A twin that was merged away leads to the business that was kept, so go on with the row's id. */
export const requireBusiness = (store: Store, id: string) =>
  store.db
    .selectFrom('businesses')
    .selectAll()
    .where('id', '=', keptBusinessId(id))
    .where(isVisibleBusiness(store))
    .executeTakeFirstOrThrow(() => notFound((say) => say.businessNotFound));

/** The listed businesses or the removed ones, by name, as the operator sees them. */
export function selectManagedBusinesses(store: Store, actor: Actor, { removed = false } = {}) {
  assertOperator(actor);
  return store.db
    .selectFrom('businesses')
    .select([
      'id',
      'name',
      'city',
      'address',
      'landmark',
      'latitude',
      'longitude',
      'whatsapp',
      'serviceHours',
      'logo',
      'cover',
      'isDemo',
    ])
    .where('removedAt', removed ? 'is not' : 'is', null)
    .where(isVisibleBusiness(store))
    .orderBy('nameKey')
    .orderBy('id');
}

/** The business that an operator means: by id, or by a name that only one has. */
export async function findBusiness(
  store: Store,
  actor: Actor,
  idOrName: string,
  { removed = false } = {},
) {
  const businesses = selectManagedBusinesses(store, actor, { removed });
  const byId = await businesses.where('id', '=', idOrName.trim()).execute();
  const matches = byId.length
    ? byId
    : await businesses.where('nameKey', '=', matchKey(idOrName)).execute();
  const [only] = matches;
  if (!only) {
    throw notFound(
      `No ${removed ? 'removed ' : ''}business has the id or name ${quote(idOrName)}. "synchronia businesses list${removed ? ' --removed' : ''}" shows them.`,
    );
  }
  if (matches.length === 1) return only;
  const choices = matches
    .slice(0, CHOICES_SHOWN)
    .map(({ id, latitude, longitude }) => `${id} (at ${latitude}, ${longitude})`);
  if (matches.length > CHOICES_SHOWN) choices.push('…');
  throw new OperatorError(
    `${matches.length} businesses are named ${quote(idOrName)}, so give an id: ${choices.join(', ')}.`,
  );
}

export async function hasDemo({ db }: Store) {
  const demo = db.selectFrom('businesses').select('id').where('isDemo', '=', true).limit(1);
  return (await demo.execute()).length > 0;
}

/** Another listed business of that name and place. No sheet could tell the two apart. */
async function findTwin({ db }: Store, business: StoredBusiness) {
  const { id, nameKey } = business;
  // Two that are renamed at once must see each other.
  await lockName(db, nameKey);
  const namesakes = await db
    .selectFrom('businesses')
    .select(['id', 'latitude', 'longitude'])
    .where('nameKey', '=', nameKey)
    .where('id', '<>', id)
    .where('removedAt', 'is', null)
    .where('isDemo', '=', db.selectFrom('businesses').select('isDemo').where('id', '=', id))
    .where(isPublished('businesses'))
    .execute();
  return namesakes.find((other) => metresBetween(business, other) <= SAME_WITHIN_METRES);
}

/** Where an import would only warn, this refuses the whole change. Resolves to the business. */
export function editBusiness(
  { store: outer, settings }: Parts,
  actor: Actor,
  id: string,
  given: BusinessChanges,
) {
  assertManages(actor, id);
  const { values: changes, faults } = checkValues<BusinessValues>(given);
  return inTransaction(outer, async (store) => {
    const before = await lockListedBusiness(store, id);
    const wanted = { ...before, ...changes };
    const position = checkPosition(wanted, settings.regions);
    if (position instanceof Fault) throw refusal([position, ...faults]);
    if (faults.length) throw refusal(faults);
    const [logo = wanted.logo] = changes.logo
      ? await checkPictures(store, actor, [changes.logo], 'logos')
      : [];
    const [cover = wanted.cover] = changes.cover
      ? await checkPictures(store, actor, [changes.cover], 'covers')
      : [];
    const nameKey = matchKey(wanted.name);
    const after = edited(before, { ...changes, ...position, logo, cover, nameKey });
    const isWhereItWas = after.nameKey === before.nameKey && metresBetween(after, before) === 0;
    const twin = isWhereItWas ? undefined : await findTwin(store, after);
    if (twin) {
      throw refusal([new Fault((say) => say.twin(twin.id, SAME_WITHIN_METRES), 'business')]);
    }
    await updateBusinesses(store, [after]);
    return after;
  });
}

/** Resolves to the number of deals that this ended. Its vouchers stay valid. */
export function removeBusiness(services: Parts, actor: Actor, id: string, signal?: AbortSignal) {
  assertOperator(actor);
  // An import that had already matched the business would otherwise give it live deals.
  return inImportTurn(services, signal, (session) =>
    inTransaction(session, async (store) => {
      const business = await lockListedBusiness(store, id);
      await updateBusinesses(store, [{ ...business, removedAt: store.clock() }]);
      // Left from an earlier removal, if an import undid that one.
      await dealsEndedByRemoval(store, id).set({ endedByRemoval: false }).execute();
      return endByHand(store, sql`business_id = ${id} and ${isUnended(store)}`, true);
    }),
  );
}

/** Resolves to the number of deals that are on offer again. */
export function restoreBusiness(services: Parts, actor: Actor, id: string, signal?: AbortSignal) {
  assertOperator(actor);
  return inImportTurn(services, signal, (session) =>
    inTransaction(session, async (store) => {
      const [business] = await lockBusinesses(store, [id]);
      if (!business) throw notFound((say) => say.businessNotFound);
      const twin = await findTwin(store, business);
      if (twin) {
        throw new OperatorError(
          `The business ${twin.id} now has this name and place. Rename or remove that one first.`,
        );
      }
      await updateBusinesses(store, [{ ...business, removedAt: null }]);
      const restored = await dealsEndedByRemoval(store, id)
        .set({
          endedAt: null,
          endedByRemoval: false,
          beforeEdits: sql`nullif(before_edits - 'ended_at', '{}')`,
        })
        .returning(isUnended(store).as('isUnended'))
        .execute();
      return restored.filter((deal) => deal.isUnended).length;
    }),
  );
}

const dealsEndedByRemoval = ({ db }: Store, businessId: string) =>
  db.updateTable('deals').where('businessId', '=', businessId).where('endedByRemoval', '=', true);
