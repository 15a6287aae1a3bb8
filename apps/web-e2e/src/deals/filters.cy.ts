// Tags: core
import { holdRequests } from '../support/faults';
import { button, expectDeals, expectFieldError, field, fillIn, usePhone } from '../support/screen';

const NEARBY = ['Samosas', 'Yoga', 'Safari'];
const expectOptions = (label, options) =>
  field(label)
    .find('option')
    .should((all) =>
      expect(all.toArray().map(({ text }) => text.replace(/\s/g, ' '))).to.deep.equal(options),
    );

describe("the feed's filters", () => {
  let spot;
  before(() => {
    cy.makeDeals([
      { deal: 'Samosas', price: 200 },
      { deal: 'Yoga', category: 'Wellness', price: 7000 },
      {
        deal: 'Safari',
        category: 'Travel - Tours',
        price: 9000,
        participants: 4,
        price_per_participant: 5000,
      },
      { deal: 'Far hike', business: 'Hill Guides', category: 'Outdoor', metresAway: 8000 },
    ]).then((made) => (spot = made));
  });

  beforeEach(() => {
    cy.logInAt(spot);
    cy.visit('/home');
    expectDeals(NEARBY);
  });

  it('offer every category, sort, distance and price step', () => {
    expectOptions('Category', [
      'All',
      'Culture - Arts',
      'Fine Dining',
      'Fitness',
      'Fun - Games',
      'Nightlife',
      'Outdoor',
      'Photography',
      'Treats',
      'Travel - Tours',
      'Wellness',
    ]);
    expectOptions('Sort by', ['Recommended First', 'Highest Price First', 'Lowest Price First']);
    expectOptions(
      'Distance',
      [1, 3, 6, 12, 25, 50, 100].map((km) => `${km} km`),
    );
    for (const step of ['500', '1,000', '2,500', '6,000', '12,000', '24,000', '48,000', '50,000'])
      button(step);
  });

  it('sort and limit by the price that each participant pays', () => {
    field('Sort by').select('Highest Price First');
    expectDeals(['Yoga', 'Safari', 'Samosas'], { inOrder: true });
    field('Sort by').select('Lowest Price First');
    expectDeals(['Samosas', 'Safari', 'Yoga'], { inOrder: true });
    button('6,000').click();
    expectDeals(['Samosas', 'Safari'], { inOrder: true });
  });

  it('keep the group size and the distance asked for, until Reset', () => {
    fillIn({ Participants: '4' });
    expectDeals(['Safari']);
    fillIn({ Participants: '1' });
    field('Distance').select('12000');
    expectDeals(['Samosas', 'Yoga', 'Far hike']);

    button('Reset').click();
    expectDeals(NEARBY);
    field('Distance').should('have.value', '6000');
    cy.location('search').should('eq', '');
  });

  it('refuse a price over 50,000 and more than 10 participants', () => {
    fillIn({ 'Max price (KSH)': '60000', Participants: '11' });
    expectFieldError('Max price (KSH)', 'Enter a number from 0 to 50,000');
    expectFieldError('Participants', 'Enter a number from 0 to 10');
    cy.location('search').should('eq', '');
    expectDeals(NEARBY);
  });

  it('say so when a link asks for a value that is refused, and apply no part of it', () => {
    cy.visit('/home?maxPrice=60000&participants=4.5');
    cy.contains('[role=alert]', 'maxPrice=60000');
    cy.contains('[role=alert]', 'participants=4.5');
    expectDeals(NEARBY);
  });

  it('fetch once, 500 ms after the last change', () => {
    cy.intercept('**/deals/6000/*/*').as('feed');
    cy.clock(Date.now(), ['setTimeout', 'clearTimeout']);
    for (const category of ['Treats', 'Wellness']) {
      field('Category').select(category);
      button(`Remove filter: ${category}`);
      cy.tick(499);
    }
    cy.get('@feed.all').should('have.length', 0);
    cy.tick(1);
    cy.wait('@feed').its('request.query.category').should('eq', 'Wellness');
    cy.get('@feed.all').should('have.length', 1);
  });

  it('never let a slow answer to an old filter replace a newer one', () => {
    const release = holdRequests({ query: { category: 'Treats' } });
    field('Category').select('Treats');
    cy.get('@held.all').should('have.length', 1);
    field('Category').select('Wellness');
    expectDeals(['Yoga']);

    release();
    cy.wait('@held');
    // A round trip that starts after the old answer, so that the page has had it by the end.
    cy.window().then((page) => page.fetch('/healthz'));
    expectDeals(['Yoga']);
  });

  it('open in a sheet on a phone, and show as chips that remove them', () => {
    usePhone();
    button('Filters').click();
    field('Category').select('Wellness');
    button('Show deals').click();
    expectDeals(['Yoga']);
    button('Remove filter: Wellness').click();
    expectDeals(NEARBY);
  });

  it('say when nothing is left, and offer a wider distance', () => {
    field('Category').select('Outdoor');
    cy.contains(
      'We are working hard to add posts. check again in a bit.or increase visibility filter',
    );
    button(/^Look within/).click();
    expectDeals(['Far hike']);
  });
});
