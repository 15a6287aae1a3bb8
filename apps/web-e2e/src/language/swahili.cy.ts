import { emulateScheme, expectAccessible } from '../support/accessibility';
import { button, expectFieldError, pageHeading } from '../support/screen';

const swahiliBrowser = {
  onBeforeLoad: ({ navigator }) =>
    Object.defineProperty(navigator, 'languages', { value: ['sw-KE', 'en'] }),
};

describe('Swahili', () => {
  after(() => emulateScheme(null));

  it('follows the browser, until English is chosen by hand', () => {
    cy.visit('/', swahiliBrowser);
    pageHeading('Huduma za kiwango cha juu');
    cy.get('html').should('have.attr', 'lang', 'sw');
    expectAccessible(() => cy.contains('Kupata vilivyo karibu'));

    cy.visit('/login', swahiliBrowser);
    button('Ingia').click();
    expectFieldError('Barua pepe', 'Barua pepe inahitajika');
    button('English').click();
    pageHeading('Login');
    cy.visit('/login', swahiliBrowser);
    pageHeading('Login');
  });

  it('is chosen in the profile, and reaches dates, plurals and what the server says', () => {
    cy.makeDeals([{ deal: 'Boat ride', category: 'Outdoor', ends: '2031-12-25' }]).then((spot) =>
      cy.logInAt(spot),
    );
    cy.visit('/profile');
    button('Kiswahili').click();
    pageHeading('Wasifu');

    cy.contains('nav a', 'Mwanzo').click();
    button('Ona zaidi').click();
    cy.findByTestId('deal-card')
      .should('contain', 'Hadi 25 Des 2031')
      .and('contain', 'Shughuli za Nje');
    button('Penda Boat ride').click();
    cy.contains('nav a', 'Vipendwa').click();
    cy.contains('Kipendwa 1');
    cy.contains('nav a', 'Arifa').click();
    cy.contains('Karibu Synchronia');
    cy.visit('/explore/gone');
    cy.contains('Ofa hii haikupatikana.');
  });
});
