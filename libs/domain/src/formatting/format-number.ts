import * as en from '../messages/en/prices';
import type { Language } from '../messages/languages';
import * as sw from '../messages/sw/prices';

const grouped = new Intl.NumberFormat('en', { maximumFractionDigits: 2 });

/** Up to 2 decimals, with thousands grouped. */
export const formatNumber = (value: number) => grouped.format(value);

/** A sum of money, such as `KSH 0`, `KSH 1,200` or `KSH 99.50`. */
export const formatMoney = (shillings: number) =>
  `KSH ${formatNumber(shillings).replace(/\.\d$/, '$&0')}`;

/** What something costs: as `formatMoney`, but nothing is `Free`. */
export const formatPrice = (shillings: number, language: Language = 'en') =>
  shillings ? formatMoney(shillings) : language === 'sw' ? sw.FREE : en.FREE;

/** What one person pays, which says so when that is in a group: `KSH 700 each`. */
export function formatPricePerPerson(shillings: number, isGroup: boolean, language: Language) {
  const price = formatPrice(shillings, language);
  return isGroup ? (language === 'sw' ? sw.each : en.each)(price) : price;
}

/** Such as `350 m`, `1.2 km` or `442 km`. */
export function formatDistance(metres: number): string {
  const roundedMetres = Math.max(10, Math.round(metres / 10) * 10);
  if (roundedMetres < 1000) return `${roundedMetres} m`;
  const step = metres < 100_000 ? 100 : 1000;
  return `${formatNumber((Math.round(metres / step) * step) / 1000)} km`;
}
