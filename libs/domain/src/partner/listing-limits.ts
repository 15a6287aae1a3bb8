/** Limits on what a business says of itself and its deals, beside `limits`. Lengths are in characters. */
export const listingLimits = {
  conditionsLength: 2000,
  addressLength: 200,
  landmarkLength: 200,
  /** The account text of a Paybill. */
  accountLength: 20,
} as const;
