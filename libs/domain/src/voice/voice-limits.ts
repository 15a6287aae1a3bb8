/** How much a business may say. A length is in characters. */
export const voiceLimits = { textLength: 2000, updatesPerDay: 50 } as const;
