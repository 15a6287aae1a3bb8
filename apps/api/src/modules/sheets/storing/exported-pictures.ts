import type { PictureKind } from '../../../platform/files/store-picture';

const FOLDER = 'pictures/';
const STORED_KEY = /^(deals|logos)\/[\da-f]{32}\.webp$/;

/** False for an https address, and for a picture that ships with the server. */
export const isStoredPicture = (picture: string) => STORED_KEY.test(picture);

/** What an exported sheet calls a picture: for a stored one, the path of its copy beside the sheet. */
export const exportedPictureName = (picture: string) =>
  isStoredPicture(picture) ? FOLDER + picture : picture;

/** The key that a name in a sheet was exported from, if it was. */
export function exportedPictureKey(name: string, kind: PictureKind): string | undefined {
  const key = name.slice(FOLDER.length);
  return name.startsWith(`${FOLDER}${kind}/`) && isStoredPicture(key) ? key : undefined;
}
