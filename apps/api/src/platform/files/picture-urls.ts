import type { DealImage } from '@synchronia/domain';

export const FILES_PATH = '/api/v1/files/';

/** Keys that start with this name a picture in `assets/pictures`, which ships with the server. */
export const BUNDLED_PREFIX = 'bundled/';

/** A deal's picture is stored twice: under its key, and narrower under `smallPictureKey`. */
export const DEAL_PICTURE_WIDTHS = { small: 480, full: 960 };

export const smallPictureKey = (key: string) => key.replace(/\.webp$/, '.small.webp');

export const isOutside = (picture: string) => picture.startsWith('https://');

/** Empty for an outside address, which would tell its host who is looking. */
export function pictureUrl(origin: string, picture: string): string {
  if (!picture || isOutside(picture)) return '';
  return origin + FILES_PATH + picture.split('/').map(encodeURIComponent).join('/');
}

/** For the business that listed it, an address with no copy yet is still that address. */
export const listedPictureUrl = (origin: string, picture: string) =>
  isOutside(picture) ? picture : pictureUrl(origin, picture);

export function dealImage(origin: string, picture: string): DealImage {
  const url = pictureUrl(origin, picture);
  const { small, full } = DEAL_PICTURE_WIDTHS;
  return {
    url,
    srcset: `${pictureUrl(origin, smallPictureKey(picture))} ${small}w, ${url} ${full}w`,
  };
}
