import {
  type DealChanges,
  editPartnerBusiness,
  editPartnerDeal,
  endOfNairobiDay,
  endPartnerDeal,
  getPartnerBusiness,
  getPartnerDeal,
  listPartnerDeals,
  nairobiDay,
  type PartnerDeal,
  postPartnerDeal,
  startOfNairobiDay,
  uploadPartnerPicture,
  withdrawPartnerDeal,
} from '@synchronia/domain';
import { type InferResult, sql } from 'kysely';
import type { Staff } from '../../platform/actor';
import { readNewestFirst } from '../../platform/database/paging';
import type { Store } from '../../platform/database/store';
import { fileOf, type Route } from '../../platform/doors';
import { notFound } from '../../platform/errors';
import { FILES_PATH, isOutside, pictureUrl } from '../../platform/files/picture-urls';
import type { Services } from '../../platform/services';
import type { Settings } from '../../platform/settings';
import {
  editBusiness,
  editDeal,
  endDeals,
  Fault,
  isShown,
  pictureFailures,
  postDeal,
  readCategory,
  readDay,
  readDetails,
  readStrictly,
  requireBusiness,
  selectManagedDeals,
  toBusiness,
  uploadPicture,
  withdrawDeal,
} from '../catalogue';

type Parts = Pick<Services, 'settings' | 'store' | 'files'>;

const selectOwnDeals = (store: Store, staff: Staff) =>
  selectManagedDeals(store, staff).select([
    isShown(store).as('isShown'),
    pictureFailures('deals', sql`deals.images`),
  ]);

const toPartnerDeal = (
  origin: string,
  row: InferResult<ReturnType<typeof selectOwnDeals>>[number],
): PartnerDeal => ({
  id: row.id,
  status: row.hiddenAt ? 'hidden' : row.hasEnded ? 'ended' : row.isShown ? 'live' : 'upcoming',
  views: row.views,
  likes: row.likes,
  claimed: row.claimed,
  redeemed: row.redeemed,
  ref: row.ref,
  deal: row.headline,
  category: row.category,
  description: row.description,
  price: row.price,
  regular_price: row.regularPrice,
  participants: row.participants,
  price_per_participant: row.participants > 1 ? row.pricePerParticipant : null,
  starts: row.startsAt && nairobiDay(row.startsAt),
  ends: row.endsAt && nairobiDay(row.endsAt),
  stock: row.stock,
  images: row.images.map((picture) => listedPictureUrl(origin, picture)),
  pictureFailures: row.pictureFailures,
});

/** For the business that listed it, an address with no copy yet is still that address. */
const listedPictureUrl = (origin: string, picture: string) =>
  isOutside(picture) ? picture : pictureUrl(origin, picture);

/** One of our own addresses becomes its key, or it would pass for an outside https address. */
function pictureName({ publicUrl, origins }: Settings, address: string) {
  const prefix = [publicUrl, ...origins]
    .map((origin) => origin + FILES_PATH)
    .find((candidate) => address.startsWith(candidate));
  return (prefix && address.slice(prefix.length)) || address;
}

const toCategory = (text: string) =>
  readStrictly('category', text, readCategory) ?? new Fault('category is missing', 'category');

/** What a deal may lack. */
function toDealDetails(settings: Settings, body: DealChanges) {
  const starts = readStrictly('starts', body.starts, readDay);
  const ends = readStrictly('ends', body.ends, readDay);
  return {
    ref: body.ref,
    description: body.description,
    regularPrice: body.regular_price,
    participants: body.participants,
    pricePerParticipant: body.price_per_participant,
    stock: body.stock,
    startsAt: typeof starts === 'string' ? startOfNairobiDay(starts) : starts,
    endsAt: typeof ends === 'string' ? endOfNairobiDay(ends) : ends,
    images: body.images && body.images.map((address) => pictureName(settings, address)),
  };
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
    const { business: name, latitude, longitude, logo } = body;
    const details = readDetails({ ...body, logo: logo && pictureName(settings, logo) });
    await editBusiness(services, actor, actor.businessId, {
      ...details,
      name,
      latitude,
      longitude,
    });
    return businessAnswer(origin, actor);
  });

  route(listPartnerDeals, async ({ actor, query: { ref, ...place }, origin }) => {
    const own = selectOwnDeals(store, actor);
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

  route(postPartnerDeal, async ({ actor, body, origin }) => {
    const required = {
      headline: body.deal,
      category: toCategory(body.category),
      price: body.price,
    };
    const record = { ...required, ...toDealDetails(settings, body) };
    return dealAnswer(origin, actor, await postDeal(store, actor, actor.businessId, record));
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
