const syllable = () => `${Cypress._.sample([...'bdfgkmnprstvz'])}${Cypress._.sample([...'aeiou'])}`;

/** For a name that is looked for beyond the spec's own spot, where earlier runs have left theirs. */
export const uniqueWord = () => Cypress._.capitalize(Cypress._.times(5, syllable).join(''));
