export const NAIROBI = { latitude: -1.286389, longitude: 36.817223 };
export const LONDON = { latitude: 51.5072, longitude: -0.1276 };
