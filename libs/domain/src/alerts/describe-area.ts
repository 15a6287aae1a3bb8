import { formatDistance, formatMoney } from '../formatting/format-number';
import type { Messages } from '../messages/en/catalogue';
import type { AlertArea } from './alerts.schemas';

/** The name of an area that a shopper has saved for alerts. */
export const areaTitle = (areaName: string | null, messages: Messages) =>
  areaName ? messages.alerts.near(areaName) : messages.alerts.unnamedArea;

/** The area's filters, in the words of the feed's chips. */
export const areaFilters = (
  { distanceMetres, category, maxPrice, participants }: AlertArea,
  { deals: text }: Messages,
) =>
  [
    text.within(formatDistance(distanceMetres)),
    category !== 'All' && text.categories[category],
    maxPrice > 0 && text.upTo(formatMoney(maxPrice)),
    participants > 0 && (participants === 1 ? text.solo : text.group(participants)),
  ]
    .filter(Boolean)
    .join(' · ');
