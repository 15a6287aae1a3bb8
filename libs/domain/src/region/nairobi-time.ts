// Kenya keeps UTC+3 all year, so no time zone database is needed.
const OFFSET_MS = 3 * 3_600_000;

/** An instant moved so that its `getUTC…` methods read Nairobi's calendar and clock. */
export const nairobiWallTime = (instant: Date) => new Date(+instant + OFFSET_MS);

/** The day in Africa/Nairobi, as `YYYY-MM-DD`. */
export const nairobiDay = (instant: Date) => nairobiWallTime(instant).toISOString().slice(0, 10);

export const startOfNairobiDay = (day: string) => new Date(`${day}T00:00:00.000+03:00`);

export const endOfNairobiDay = (day: string) => new Date(`${day}T23:59:59.999+03:00`);
