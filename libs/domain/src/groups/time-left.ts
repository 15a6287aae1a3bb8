const twoDigits = (value: number) => String(value).padStart(2, '0');

/** A countdown, as `HH:mm:ss`. It stops at zero. */
export function formatTimeLeft(leftMs: number): string {
  const seconds = Math.max(0, Math.ceil(leftMs / 1000));
  return [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60, seconds % 60]
    .map(twoDigits)
    .join(':');
}
