const DAY_MS = 86_400_000;

/** The `YYYY-MM-DD` day that is `count` days after another, or before it when negative. */
export const addDays = (day: string, count: number) =>
  new Date(Date.parse(day) + count * DAY_MS).toISOString().slice(0, 10);

/** How many days there are from one `YYYY-MM-DD` day to another, both included. */
export const countDays = (from: string, to: string) =>
  (Date.parse(to) - Date.parse(from)) / DAY_MS + 1;

/** Whether a text is a real day of this millennium, as `YYYY-MM-DD`. */
export const isDay = (text: string) =>
  /^2\d{3}-\d\d-\d\d$/.test(text) && !Number.isNaN(Date.parse(text)) && addDays(text, 0) === text;
