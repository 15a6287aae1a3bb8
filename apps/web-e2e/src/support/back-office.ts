import { button, pageHeading } from './screen';

/** Opens a sign-in link, as its person would, and waits until it has been used. */
export function followLink(url: string) {
  cy.visit(url);
  pageHeading('Karibu!');
  button('Continue').click();
  cy.location('pathname').should('not.contain', 'join');
}

const linkFrom = (...args: string[]) =>
  cy.synchronia(...args, '--json').then((printed) => (JSON.parse(printed) as { url: string }).url);

/** Yields a new sign-in link. `business` is its id or its name. */
export const staffLink = (business: string, role: 'owner' | 'staff' = 'owner') =>
  linkFrom('staff', 'invite', business, '--role', role);

export const signInOperator = () => linkFrom('operators', 'invite', 'Wanjiru').then(followLink);

/** By the sidebar or the bottom bar. */
export const goTo = (place: string) =>
  cy.findByRole('navigation', { name: 'Main' }).contains('a', place).click();
