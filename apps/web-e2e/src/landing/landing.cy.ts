import { NAIROBI } from '../support/test-data';
import { button, pageHeading, usePhone } from '../support/screen';

const expectFeature = (text: string) =>
  cy.get('.swiper-slide[aria-hidden=false]').should('have.length', 1).and('contain', text);

describe('the landing page', () => {
  it('arrives prerendered', () => {
    cy.request('/')
      .its('body')
      .should('contain', 'WITH SYCHRONIA YOU CAN')
      .and('contain', 'CONTACT US');
  });

  it('has the top bar, the hero and the footer', () => {
    cy.visit('/');
    cy.findByRole('banner').within(() => {
      cy.contains('Synchronia');
      button('Login').should('be.visible');
      button('Get Started').should('be.visible');
    });
    pageHeading('Next-level business services');
    cy.get('main img').first().should('have.prop', 'naturalWidth').and('be.above', 0);
    cy.findAllByRole('link', { name: /Google Play/ })
      .should('have.length', 2)
      .each((badge) => expect(badge.attr('href')).to.contain('https://play.google.com/'));

    cy.findByRole('contentinfo').within(() => {
      cy.findByRole('heading', { name: 'CONTACT US' });
      cy.contains('© 2024');
      for (const site of ['YouTube', 'Instagram', 'Facebook']) {
        cy.findByRole('link', { name: `Synchronia on ${site}` })
          .should('have.attr', 'target', '_blank')
          .and('have.attr', 'href')
          .and('contain', site.toLowerCase());
      }
    });
  });

  it('shows four features one at a time at every width, and wraps', () => {
    cy.visit('/');
    cy.findByRole('heading', { name: 'WITH SYCHRONIA YOU CAN' }).scrollIntoView();
    cy.get('.swiper-initialized');
    expectFeature('filters for location, price and participants');
    for (const text of [
      "brand's world",
      'Save your favourite',
      'Preserve your',
      'Explore nearby',
    ]) {
      button('Next').click();
      expectFeature(text);
    }
    button('Previous').click();
    expectFeature('Preserve your');

    for (const width of [360, 800, 1440, 3200]) {
      cy.viewport(width, 720);
      cy.get('.swiper-slide-active').should((slide) =>
        expect(slide.outerWidth()).to.be.closeTo(slide.closest('.swiper').width(), 1),
      );
    }
  });

  it('has the same two buttons in a drawer on a phone', () => {
    usePhone();
    cy.setPosition(NAIROBI);
    cy.visit('/');
    button('Open menu').click();
    button('Close menu').click();
    cy.findByLabelText('Menu').should('not.exist');

    button('Open menu').click();
    cy.findByLabelText('Menu').within(() => {
      button('Get Started').should('be.visible');
      button('Login').click();
    });
    pageHeading('Login');
  });
});
