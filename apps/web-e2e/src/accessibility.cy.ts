// Tags: accessibility
import { joinGroup, listNearbyDeals, startGroup } from '@synchronia/domain';
import { expectAccessible } from './support/accessibility';
import { button } from './support/screen';
import { NAIROBI } from './support/test-data';

// The content that breaks layouts.
const WORD = 'Supercalifragilistic'.repeat(3);
const HEADLINE = `Safari 🦒 ${WORD} ${'across the plains '.repeat(10)}`.slice(0, 250).trim();
const DEALS = [
  {
    business: WORD,
    deal: HEADLINE,
    description: `${WORD} `.repeat(80),
    price: 1_250_000,
    regular_price: 2_500_000,
    hours: 'Mo-Fr 08:00-12:00,14:00-18:00',
    whatsapp: '+254700000101',
    pictures: 2,
  },
  { deal: 'Free tasting', price: 0, regular_price: 300 },
  { deal: 'Table for ten', price: 900, participants: 10, price_per_participant: 600 },
];

describe('every route passes axe and fits a 320 px screen', () => {
  const made = {};

  before(() => {
    cy.makeDeals(DEALS).then((spot) => {
      cy.makeUser({ username: `${WORD.slice(0, 58)}🥭`, at: spot }).then(
        (other) => (made.other = other),
      );
      cy.makeUser({ username: WORD, at: spot }).then((shopper) => {
        Object.assign(made, { spot, shopper });
        cy.likeAllDeals(shopper, spot);
        const dearestAt = (place) =>
          cy
            .callAs(shopper, listNearbyDeals, {
              params: { distance: 6000, ...place },
              query: { sort: 'highest' },
            })
            .its('deals.0');
        dearestAt(spot).then((deal) => (made.deal = deal));
        dearestAt(NAIROBI).then(({ bsnId }) => (made.reviewedId = bsnId));
      });
    });
  });

  const check = (path, text) => {
    cy.visit(path);
    expectAccessible(() => cy.contains('main', text));
    cy.title().should('contain', 'Synchronia');
  };

  for (const [path, text] of [
    ['/', 'WITH SYCHRONIA YOU CAN'],
    ['/login', 'Try the demo'],
    ['/login?panel=1', 'Username'],
    ['/reset-password#token', 'New password'],
    ['/confirm-email#token', 'link'],
    ['/terms', 'Terms and Conditions'],
    ['/no/such/page', 'Page not found'],
  ]) {
    it(path, () => check(path, text));
  }

  for (const [route, pathOf, text] of [
    ['/home', () => '/home?maxPrice=0&distanceMetres=3000', 'Free tasting'],
    ['/explore', () => '/explore', 'promo'],
    ['/explore with a keyword', () => '/explore?keyword=supercali', 'Solo promo'],
    ['/explore/{id}', ({ deal }) => `/explore/${deal._id}`, 'Directions'],
    ['/business/{id}', ({ deal }) => `/business/${deal.bsnId}`, 'Safari'],
    [
      '/business/{id} reviews',
      ({ reviewedId }) => `/business/${reviewedId}?tab=reviews`,
      '5 stars',
    ],
    ['/community', () => '/community', '🥭'],
    ['/community/{id}', ({ other }) => `/community/${other._id}`, 'Download the app'],
    ['/mobile/community/{id}', ({ other }) => `/mobile/community/${other._id}`, 'Download the app'],
    ['/favorites', () => '/favorites', 'Free tasting'],
    ['/favorites/{id}', ({ deal }) => `/favorites/${deal._id}`, 'Directions'],
    ['/profile', () => '/profile', 'Delete you account'],
    ['/profile/{username}', () => `/profile/${WORD}`, `@${Cypress.env('mailDomain')}`],
    [
      '/profile/update/{id}/{uid}',
      ({ shopper }) => `/profile/update/${shopper._id}/${shopper.uid}`,
      'Profession',
    ],
    ['/profile/support', () => '/profile/support', 'WhatsApp'],
    ['/notifications', () => '/notifications', 'View in app'],
  ]) {
    it(route, () => {
      cy.logIn(made.shopper).setPosition(made.spot);
      check(pathOf(made), text);
    });
  }

  it('a plan: to join, as a member, and its dialog', () => {
    const { shopper, other, spot } = made;
    const meetAt = new Date(Date.now() + 13.5 * 24 * 3_600_000).toISOString();
    const body = { meetAt, note: `${WORD} ${WORD}`, named: true };
    cy.logIn(shopper).setPosition(spot);
    cy.findDeal(other, spot, 'Table for ten').then(({ _id: dealId }) => {
      cy.visit(`/explore/${dealId}`);
      button('Start a group').click();
      cy.findByLabelText('When').select(2);
      expectAccessible(() => cy.findByLabelText('Time'));
      cy.callAs(other, startGroup, { params: { dealId }, body }).then(({ group: { _id: id } }) => {
        check(`/groups/${id}`, 'Show my name');
        cy.findByRole('timer').should('contain', '13 days');
        cy.callAs(shopper, joinGroup, { params: { id }, body: { named: true } });
        check(`/groups/${id}`, 'Who is coming');
      });
    });
  });
});
