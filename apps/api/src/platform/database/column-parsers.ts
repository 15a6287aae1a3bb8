const BIGINT = 20;
const DATE = 1082;
const NUMERIC = 1700;

/** By type id. Makes both drivers answer alike: counts and prices as numbers, days as text. */
export const columnParsers: Record<number, (text: string) => unknown> = {
  [BIGINT]: Number,
  [NUMERIC]: Number,
  [DATE]: String,
};
