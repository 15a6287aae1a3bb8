import type { DealChanges } from '@synchronia/domain';
import type { Services } from '../../platform/services';
import type { KeptBusiness } from '../catalogue';
import { resolvePictures } from '../sheets/storing/resolve-pictures';
import { cellReader } from '../sheets/understanding/cell-reader';
import { completeDeal, doubtsAbout } from '../sheets/understanding/complete-deal';
import { type DealValues, Fault } from '../sheets/understanding/records';
import { understandDeal } from '../sheets/understanding/understand-deal';
import { partnerPictures } from './partner-pictures';
import { faultsRefusal, refuseFaults } from './refuse-faults';
import { toCells } from './to-cells';

/** What the importer would make of these changes, or a 400 where it would reject or warn. */
export async function judgeDeal(
  services: Pick<Services, 'settings' | 'store' | 'files'>,
  business: KeptBusiness,
  { images, ...changes }: DealChanges,
  stored?: DealValues,
): Promise<DealValues> {
  const pictures = partnerPictures(services, business.id);
  const cells = cellReader({
    ...toCells({ deal: stored?.headline, category: stored?.category, price: stored?.price }),
    ...toCells({ ...changes, images: images && images.map(pictures.nameOf).join('|') }),
  });
  const deal = understandDeal(cells);
  const reasons = [...cells.faults, ...cells.warnings];
  if (!deal || reasons.length) throw faultsRefusal(reasons, 'deal');

  const record = { row: 1, business: { name: business.name }, deal };
  await resolvePictures(record, pictures.resolve, (reason) => refuseFaults([reason], 'images'));

  const values = completeDeal(deal, stored);
  if (values instanceof Fault) throw faultsRefusal([values.reason], 'price_per_participant');
  // A doubt that the stored deal already raises must not block a change to something else.
  const now = services.store.clock();
  const standing = stored ? doubtsAbout(stored, now) : [];
  refuseFaults(
    doubtsAbout(values, now).filter((doubt) => !standing.includes(doubt)),
    'ends',
  );
  return values;
}
