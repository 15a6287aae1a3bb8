import type { Store } from '../../../platform/database/store';
import { isOutside } from '../../../platform/files/picture-urls';
import type { PictureKind } from '../../../platform/files/store-picture';
import { outsidePicturesRepository } from '../../catalogue';
import { quote } from '../understanding/cell-reader';
import type { RowRecord } from '../understanding/records';
import type { Edited } from './kept-edits';

/** What has become of the https pictures that an import lists, so that a copy is no change. */
export function knownCopies(store: Store, warn: (row: number, reason: string) => void) {
  const keys = new Map<string, string>();
  const failed = new Set<string>();
  const copyOf = (kind: PictureKind, picture: string) => keys.get(`${kind} ${picture}`) ?? picture;
  const copiesOf = (images: string[]) => [...new Set(images.map((it) => copyOf('deals', it)))];

  return {
    /** The addresses that could not be copied. */
    failed,

    /** Puts each copy's key in the place of its address, and warns of those that failed. */
    async swapIn(records: RowRecord[]) {
      const listed = records.flatMap(({ business, deal }) => [
        business.logo ?? '',
        ...(deal?.images ?? []),
      ]);
      const found = await outsidePicturesRepository(store).find(listed.filter(isOutside));
      const failures = new Map<string, string>();
      for (const { kind, address, key, failure } of found) {
        if (key) keys.set(`${kind} ${address}`, key);
        if (failure) failures.set(`${kind} ${address}`, failure);
      }
      for (const { row, business, deal } of found.length ? records : []) {
        const report = (kind: PictureKind, title: string, address: string) => {
          const failure = failures.get(`${kind} ${address}`);
          if (!failure) return;
          failed.add(address);
          warn(
            row,
            `${title} ${quote(address)} ${failure}, so shoppers do not see it: it is tried again`,
          );
        };
        report('logos', 'logo', business.logo ?? '');
        for (const image of deal?.images ?? []) report('deals', 'image', image);
        business.logo &&= copyOf('logos', business.logo);
        if (deal?.images) deal.images = copiesOf(deal.images);
      }
    },

    /** An edit may have replaced an address before its copy was made. */
    swapInEdits({ beforeEdits: before }: Edited) {
      if (typeof before?.logo === 'string') before.logo = copyOf('logos', before.logo);
      if (Array.isArray(before?.images)) before.images = copiesOf(before.images as string[]);
    },
  };
}
