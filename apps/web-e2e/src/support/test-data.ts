export const PASSWORD = 'mango season in Malindi';

export const newEmail = () => `${crypto.randomUUID().slice(0, 8)}@example.com`;

export const NAIROBI = { latitude: -1.286389, longitude: 36.817223 };
export const LONDON = { latitude: 51.5072, longitude: -0.1276 };

const syllable = () => `${Cypress._.sample([...'bdfgkmnprstvz'])}${Cypress._.sample([...'aeiou'])}`;

/** For a name that is looked for beyond the spec's own spot, where earlier runs have left theirs. */
export const uniqueWord = () => Cypress._.capitalize(Cypress._.times(5, syllable).join(''));
