import { listFavorites } from '@synchronia/domain';

export const heart = (page, headline = 'Boat ride') =>
  page.getByLabel(`Like ${headline}`, { exact: true });
export const heading = (page, name) =>
  page.getByRole('heading', { level: 1, name, exact: true }).waitFor();
export const favoritesOf = async (shopper) =>
  (await shopper.call(listFavorites, { params: { userId: shopper._id } })).body.results.map(
    ({ adTitle }) => adTitle,
  );
