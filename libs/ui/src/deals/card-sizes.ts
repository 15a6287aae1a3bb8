// Says less than the truth on a phone, whose dense screen would otherwise take the large file.
export const CARD_SIZES = '(min-width: 600px) 320px, 160px';
