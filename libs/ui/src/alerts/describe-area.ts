import { type AlertArea, formatDistance, formatPrice, messages } from '@synchronia/domain';

const text = messages.deals;

export const areaTitle = (areaName: string | null) =>
  areaName ? messages.alerts.near(areaName) : messages.alerts.unnamedArea;

/** The area's filters, in the words of the feed's chips. */
export const areaFilters = ({ distanceMetres, category, maxPrice, participants }: AlertArea) =>
  [
    text.within(formatDistance(distanceMetres)),
    category !== 'All' && category,
    maxPrice > 0 && text.upTo(formatPrice(maxPrice)),
    participants > 0 && (participants === 1 ? text.solo : text.group(participants)),
  ]
    .filter(Boolean)
    .join(' · ');
