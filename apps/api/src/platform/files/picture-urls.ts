export const FILES_PATH = '/api/v1/files/';

/** Keys that start with this name a picture in `assets/pictures`, which ships with the server. */
export const BUNDLED_PREFIX = 'bundled/';

export const isOutside = (picture: string) => picture.startsWith('https://');

/** Empty for an outside address, which would tell its host who is looking. */
export function pictureUrl(origin: string, picture: string): string {
  if (!picture || isOutside(picture)) return '';
  return origin + FILES_PATH + picture.split('/').map(encodeURIComponent).join('/');
}
