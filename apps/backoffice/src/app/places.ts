import {
  mdiAccountMultipleOutline,
  mdiBullhornOutline,
  mdiCalendarTodayOutline,
  mdiChartBar,
  mdiCommentTextOutline,
  mdiPrinterOutline,
  mdiQrcodeScan,
  mdiStorefrontOutline,
  mdiTagOutline,
} from '@mdi/js';
import type { Feature } from '@synchronia/domain';
import { useBusinessMessages, useStaff } from '@synchronia/domain/business';

export const PLACES = [
  { name: 'till', to: '/biz/', icon: mdiQrcodeScan },
  { name: 'today', to: '/biz/today', icon: mdiCalendarTodayOutline },
  { name: 'deals', to: '/biz/deals', icon: mdiTagOutline },
  { name: 'figures', to: '/biz/figures', icon: mdiChartBar },
  { name: 'page', to: '/biz/page', icon: mdiStorefrontOutline },
  { name: 'reviews', to: '/biz/reviews', icon: mdiCommentTextOutline },
  { name: 'updates', to: '/biz/updates', icon: mdiBullhornOutline },
  { name: 'poster', to: '/biz/poster', icon: mdiPrinterOutline },
  { name: 'team', to: '/biz/team', icon: mdiAccountMultipleOutline },
] as const;

export type PlaceName = (typeof PLACES)[number]['name'];

const FOR_STAFF: PlaceName[] = ['till', 'deals'];
const NEEDS: Partial<Record<PlaceName, Feature>> = {
  till: 'groups',
  today: 'groups',
  poster: 'share',
};

/** Where this person can go, in the order of the sidebar. */
export function usePlaces() {
  const { places } = useBusinessMessages().staff;
  const { isOwner, isRemoved, features } = useStaff();
  return PLACES.filter(({ name }) => {
    const needed = NEEDS[name];
    if (needed && !features.includes(needed)) return false;
    return isRemoved ? name === 'till' : isOwner || FOR_STAFF.includes(name);
  }).map((place) => ({ ...place, label: places[place.name] }));
}
