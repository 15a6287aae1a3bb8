/** What an application may hold, and how long it is kept. Lengths are in characters. */
export const applicationLimits = {
  addressLength: 200,
  phoneLength: 30,
  declineReasonLength: 500,
  waitingPerEmail: 10,
  /** In 15 minutes. */
  perAddress: 20,
  /** After the operator's decision. */
  keptDays: 90,
} as const;
