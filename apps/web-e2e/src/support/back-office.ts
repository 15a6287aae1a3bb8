import { inviteToTeam } from '@synchronia/domain';
import { button, pageHeading } from './screen';

/** Opens a sign-in link, as its person would, and waits until it has been used. */
export function followLink(url: string) {
  cy.visit(url);
  pageHeading('Karibu!');
  button('Continue').click();
  cy.location('pathname').should('not.contain', 'join');
}

/** Yields a new sign-in link. `business` is the id or the name of one of this spec's. */
export const staffLink = (business: string, role: 'owner' | 'staff' = 'owner') =>
  role === 'owner'
    ? cy.task<string>('ownerLink', business)
    : cy
        .signInOwner(business)
        .then((owner) => cy.callAs(owner, inviteToTeam, { body: { name: 'Juma', role } }))
        .its('url');

export const signInOperator = () => cy.task<string>('operatorLink').then(followLink);

/** By the sidebar or the bottom bar. */
export const goTo = (place: string) =>
  cy.findByRole('navigation', { name: 'Main' }).contains('a', place).click();
