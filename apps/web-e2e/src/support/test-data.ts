export const PASSWORD = 'mango season in Malindi';

/** Use no other address: the run reads the mail to these alone, and deletes only their accounts. */
export const newEmail = () => `${crypto.randomUUID().slice(0, 8)}@${Cypress.env('mailDomain')}`;

export const NAIROBI = { latitude: -1.286389, longitude: 36.817223 };
export const LONDON = { latitude: 51.5072, longitude: -0.1276 };

const syllable = () => `${Cypress._.sample([...'bdfgkmnprstvz'])}${Cypress._.sample([...'aeiou'])}`;

/** For a name that is looked for beyond the spec's own spot, where other runs have theirs. */
export const uniqueWord = () => Cypress._.capitalize(Cypress._.times(5, syllable).join(''));
