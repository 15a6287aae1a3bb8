import {
  mdiAccountCircleOutline,
  mdiAccountGroupOutline,
  mdiBellOutline,
  mdiHeartOutline,
  mdiHomeVariantOutline,
  mdiMagnify,
  mdiTicketOutline,
} from '@mdi/js';
import { messages, paths } from '@synchronia/domain';

const text = messages.shell;

export const destinations = [
  { to: paths.home, label: text.home, icon: mdiHomeVariantOutline, isMain: true },
  { to: paths.explore, label: text.explore, icon: mdiMagnify, isMain: true },
  { to: paths.favorites, label: text.favorites, icon: mdiHeartOutline, isMain: true },
  { to: paths.community, label: text.community, icon: mdiAccountGroupOutline, isMain: true },
  { to: paths.notifications, label: text.notifications, icon: mdiBellOutline, isMain: false },
  { to: paths.profile, label: text.profile, icon: mdiAccountCircleOutline, isMain: true },
];

/** Only where groups are on. It comes last, so that nothing moves when that becomes known. */
export const myDeals = { to: paths.myDeals, label: text.myDeals, icon: mdiTicketOutline };
