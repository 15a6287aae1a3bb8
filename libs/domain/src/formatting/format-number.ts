const grouped = new Intl.NumberFormat('en', { maximumFractionDigits: 2 });

/** Up to 2 decimals, with thousands grouped. */
export const formatNumber = (value: number) => grouped.format(value);

/** Such as `KSH 1,200`. */
export const formatPrice = (shillings: number) => `KSH ${formatNumber(shillings)}`;

/** Such as `350 m` or `1.2 km`. */
export function formatDistance(metres: number): string {
  const roundedMetres = Math.max(10, Math.round(metres / 10) * 10);
  if (roundedMetres < 1000) return `${roundedMetres} m`;
  return `${formatNumber(Math.round(metres / 100) / 10)} km`;
}
