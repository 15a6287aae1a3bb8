import {
  type DealChanges,
  editPartnerBusiness,
  editPartnerDeal,
  endOfNairobiDay,
  endPartnerDeal,
  getPartnerBusiness,
  getPartnerDeal,
  listPartnerDeals,
  paths,
  pausePartnerDeal,
  postPartnerDeal,
  resumePartnerDeal,
  startOfNairobiDay,
  uploadPartnerPicture,
  withdrawPartnerDeal,
} from '@synchronia/domain';
import { sql } from 'kysely';
import type { Staff } from '../../platform/actor';
import { readNewestFirst } from '../../platform/database/paging';
import type { Store } from '../../platform/database/store';
import { fileOf, type Route } from '../../platform/doors';
import { notFound } from '../../platform/errors';
import { FILES_PATH, pictureUrl } from '../../platform/files/picture-urls';
import type { Services } from '../../platform/services';
import type { Settings } from '../../platform/settings';
import {
  editBusiness,
  editDeal,
  endDeals,
  faultOf,
  isUnended,
  pauseDeal,
  pictureFailures,
  postDeal,
  postOnce,
  readCategory,
  readDay,
  readDetails,
  readGivenHours,
  readStrictly,
  requireBusiness,
  resumeDeal,
  toBusiness,
  uploadPicture,
  withdrawDeal,
} from '../catalogue';
import { listedPictureUrl, selectOwnDeals, toPartnerDeal } from './own-deals';

type Parts = Pick<Services, 'settings' | 'store' | 'files'>;

/** One of our own addresses becomes its key, or it would pass for an outside https address. */
function pictureName({ publicUrl, origins }: Settings, address: string) {
  const prefix = [publicUrl, ...origins]
    .map((origin) => origin + FILES_PATH)
    .find((candidate) => address.startsWith(candidate));
  return (prefix && address.slice(prefix.length)) || address;
}

const toCategory = (text: string) =>
  readStrictly('category', text, readCategory) ?? faultOf('category', (say) => say.missing);

/** What a deal may lack. */
function toDealDetails(settings: Settings, body: DealChanges) {
  const starts = readStrictly('starts', body.starts, readDay);
  const ends = readStrictly('ends', body.ends, readDay);
  return {
    ref: body.ref,
    description: body.description,
    conditions: body.conditions,
    valid: readGivenHours('valid', body.valid),
    regularPrice: body.regular_price,
    participants: body.participants,
    pricePerParticipant: body.price_per_participant,
    stock: body.stock,
    startsAt: typeof starts === 'string' ? startOfNairobiDay(starts) : starts,
    endsAt: typeof ends === 'string' ? endOfNairobiDay(ends) : ends,
    images: body.images && body.images.map((address) => pictureName(settings, address)),
  };
}

/** Stock is the total ever offered, so a deal that sold out would otherwise come back sold out. */
async function addTakenToStock(store: Store, staff: Staff, id: string) {
  const { stock, taken } = await selectOwnDeals(store, staff)
    .where('deals.id', '=', id)
    .executeTakeFirstOrThrow();
  if (stock !== null && taken) await editDeal(store, staff, id, { stock: stock + taken });
}

export function partnerRoutes(route: Route, services: Parts) {
  const { settings, store } = services;

  async function businessAnswer(origin: string, { businessId }: Staff) {
    const row = await requireBusiness(store, businessId);
    const failures = await store.db
      .selectNoFrom(pictureFailures('logos', sql`jsonb_build_array(${row.logo}::text)`))
      .executeTakeFirstOrThrow();
    return {
      business: {
        ...toBusiness(origin, row),
        logo: listedPictureUrl(origin, row.logo),
        pageUrl: settings.publicUrl + paths.sharedBusiness(row.id),
        ...failures,
      },
    };
  }

  async function dealAnswer(origin: string, staff: Staff, id: string) {
    const row = await selectOwnDeals(store, staff)
      .where('deals.id', '=', id)
      .executeTakeFirstOrThrow(() => notFound((say) => say.dealNotFound));
    return { deal: toPartnerDeal(origin, row) };
  }

  route(getPartnerBusiness, ({ actor, origin }) => businessAnswer(origin, actor));

  route(editPartnerBusiness, async ({ actor, body, origin }) => {
    const { business: name, latitude, longitude } = body;
    const [logo, cover] = [body.logo, body.cover].map((url) => url && pictureName(settings, url));
    const details = readDetails({ ...body, logo, cover });
    await editBusiness(services, actor, actor.businessId, {
      ...details,
      name,
      latitude,
      longitude,
    });
    return businessAnswer(origin, actor);
  });

  route(listPartnerDeals, async ({ actor, query: { ref, ended, ...place }, origin }) => {
    const own = selectOwnDeals(store, actor).$if(ended !== undefined, (deals) =>
      deals.where(isUnended(store), '=', !ended),
    );
    const wanted = ref ? own.where('ref', '=', ref) : own;
    const { rows, paging } = await readNewestFirst(
      place,
      ['own deals'],
      ['deals.createdAt', 'deals.id'],
      wanted,
    );
    return { ...paging, deals: rows.map((row) => toPartnerDeal(origin, row)) };
  });

  route(getPartnerDeal, ({ actor, params, origin }) => dealAnswer(origin, actor, params.id));

  route(postPartnerDeal, async ({ actor, body, origin, idempotencyKey: key }) => {
    const required = {
      headline: body.deal,
      category: toCategory(body.category),
      price: body.price,
    };
    const record = { ...required, ...toDealDetails(settings, body) };
    const { businessId } = actor;
    const id = await postOnce(store, { businessId, key }, async (inner) => {
      const posted = await postDeal(inner, actor, businessId, record);
      if (body.freshStock) await addTakenToStock(inner, actor, posted);
      return posted;
    });
    return dealAnswer(origin, actor, id);
  });

  route(editPartnerDeal, async ({ actor, params, body, origin }) => {
    const category = body.category === undefined ? undefined : toCategory(body.category);
    const changes = {
      headline: body.deal,
      category,
      price: body.price,
      ...toDealDetails(settings, body),
    };
    await editDeal(store, actor, params.id, changes);
    return dealAnswer(origin, actor, params.id);
  });

  route(pausePartnerDeal, async ({ actor, params, body, origin }) => {
    await pauseDeal(store, actor, params.id, body);
    return dealAnswer(origin, actor, params.id);
  });

  route(resumePartnerDeal, async ({ actor, params, origin }) => {
    await resumeDeal(store, actor, params.id);
    return dealAnswer(origin, actor, params.id);
  });

  route(endPartnerDeal, async ({ actor, params, origin }) => {
    await endDeals(store, actor, [params.id]);
    return dealAnswer(origin, actor, params.id);
  });

  route(withdrawPartnerDeal, async ({ actor, params, body, origin }) => {
    await withdrawDeal(store, actor, params.id, body.reason);
    return dealAnswer(origin, actor, params.id);
  });

  route(uploadPartnerPicture, async ({ actor, params, origin, request }) => ({
    url: pictureUrl(origin, await uploadPicture(services, actor, fileOf(request), params.kind)),
  }));
}
