import { type AlertArea, formatDistance, formatMoney, type Messages } from '@synchronia/domain';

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
