import {
  editPartnerBusiness,
  editPartnerDeal,
  endPartnerDeal,
  getPartnerBusiness,
  getPartnerDeal,
  listPartnerDeals,
  postPartnerDeal,
  uploadPartnerPicture,
  withdrawPartnerDeal,
} from '@synchronia/domain';
import { fileOf, type Route } from '../../platform/doors';
import { listedPictureUrl, pictureUrl } from '../../platform/files/picture-urls';
import type { Services } from '../../platform/services';
import { outsidePicturesRepository, requireBusiness, toBusiness } from '../catalogue';
import { changeBusiness } from './change-business';
import { toPartnerDeal } from './partner-deal.wire';
import { partnerDealsRepository } from './partner-deals.repository';
import { partnerPictures } from './partner-pictures';
import { changeDeal, endDeal, postDeal, withdrawOwnDeal } from './save-deal';

export function partnerRoutes(
  route: Route,
  services: Pick<Services, 'settings' | 'store' | 'files'>,
) {
  const { store } = services;

  async function businessAnswer(origin: string, businessId: string) {
    const row = await requireBusiness(store, businessId);
    const logo = listedPictureUrl(origin, row.logo);
    const pictureFailures = await outsidePicturesRepository(store).logoFailures(row.logo);
    return { business: { ...toBusiness(origin, row), logo, pictureFailures } };
  }

  route(getPartnerBusiness, ({ actor: { businessId }, origin }) =>
    businessAnswer(origin, businessId),
  );

  route(editPartnerBusiness, async ({ actor: { businessId }, body, origin }) => {
    await changeBusiness(services, businessId, body);
    return businessAnswer(origin, businessId);
  });

  route(listPartnerDeals, async ({ actor: { businessId }, query, origin }) => {
    const { rows, paging } = await partnerDealsRepository(store, businessId).findPage(query);
    return { ...paging, deals: rows.map((row) => toPartnerDeal(origin, row)) };
  });

  route(getPartnerDeal, async ({ actor: { businessId }, params, origin }) => ({
    deal: toPartnerDeal(origin, await partnerDealsRepository(store, businessId).require(params.id)),
  }));

  route(postPartnerDeal, async ({ actor: { businessId }, body, origin }) => ({
    deal: toPartnerDeal(origin, await postDeal(services, businessId, body)),
  }));

  route(editPartnerDeal, async ({ actor: { businessId }, params, body, origin }) => ({
    deal: toPartnerDeal(origin, await changeDeal(services, businessId, params.id, body)),
  }));

  route(endPartnerDeal, async ({ actor: { businessId }, params, origin }) => ({
    deal: toPartnerDeal(origin, await endDeal(services, businessId, params.id)),
  }));

  route(withdrawPartnerDeal, async ({ actor: { businessId }, params, body, origin }) => ({
    deal: toPartnerDeal(
      origin,
      await withdrawOwnDeal(services, businessId, params.id, body.reason),
    ),
  }));

  route(uploadPartnerPicture, async ({ actor: { businessId }, params, origin, request }) => {
    const key = await partnerPictures(services, businessId).upload(fileOf(request), params.kind);
    return { url: pictureUrl(origin, key) };
  });
}
