import { UnusablePicture } from '../../../platform/files/open-photo';
import type { PictureKind } from '../../../platform/files/store-picture';
import { quote } from '../understanding/cell-reader';
import type { RowRecord } from '../understanding/records';

/** Turns a file's name into a picture key, or throws `UnusablePicture`. */
export type ResolvePicture = (name: string, kind: PictureKind) => Promise<string>;

/** Swaps the record's picture names for keys and addresses. One that is unusable is left out. */
export async function resolvePictures(
  { business, deal }: RowRecord,
  resolveFile: ResolvePicture | undefined,
  warn: (reason: string) => void,
) {
  async function resolve(name: string, kind: PictureKind) {
    try {
      if (/^https:\/\/\S+$/i.test(name) && URL.canParse(name)) return `https${name.slice(5)}`;
      if (!resolveFile || name.includes('://'))
        throw new UnusablePicture('is not an https address');
      return await resolveFile(name, kind);
    } catch (error) {
      if (!(error instanceof UnusablePicture)) throw error;
      warn(
        `${kind === 'logos' ? 'logo' : 'image'} ${quote(name)} ${error.message}, so it was left out`,
      );
      return undefined;
    }
  }

  business.logo &&= await resolve(business.logo, 'logos');
  if (!deal?.images) return;
  const images = new Set<string | undefined>();
  for (const name of deal.images) images.add(await resolve(name, 'deals'));
  deal.images = [...images].flatMap((image) => image ?? []);
}
