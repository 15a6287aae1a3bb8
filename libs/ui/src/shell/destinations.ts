import {
  mdiAccountCircleOutline,
  mdiAccountGroupOutline,
  mdiBellOutline,
  mdiHeartOutline,
  mdiHomeVariantOutline,
  mdiMagnify,
  mdiTicketOutline,
} from '@mdi/js';

/** Each `name` is a key of both `paths` and `messages.shell`. */
export const destinations = [
  { name: 'home', icon: mdiHomeVariantOutline, isMain: true },
  { name: 'explore', icon: mdiMagnify, isMain: true },
  { name: 'favorites', icon: mdiHeartOutline, isMain: true },
  { name: 'community', icon: mdiAccountGroupOutline, isMain: true },
  { name: 'notifications', icon: mdiBellOutline, isMain: false },
  { name: 'profile', icon: mdiAccountCircleOutline, isMain: true },
] as const;

/** Only where groups are on. It comes last, so that nothing moves when that becomes known. */
export const myDeals = { name: 'myDeals', icon: mdiTicketOutline } as const;
