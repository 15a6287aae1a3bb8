import { getAccount } from '@synchronia/domain';
import { expectAccessible } from '../support/accessibility';
import { button, expectFieldError, field, fillIn, pageHeading, toast } from '../support/screen';

const swahiliBrowser = {
  onBeforeLoad: ({ navigator }) =>
    Object.defineProperty(navigator, 'languages', { value: ['sw-KE', 'en'] }),
};

/** A reload would make a new window, without the mark. */
const markWindow = () => cy.window().then((window) => Reflect.set(window, 'isMarked', true));
const expectNoReload = () => cy.window().should('have.property', 'isMarked');

/** Not by an intercept, which a script from the browser's cache would pass by. */
const expectTranslationLoaded = (isLoaded: boolean) =>
  cy.window().should(({ performance }) => {
    const loaded = performance.getEntriesByType('resource').map(({ name }) => name);
    expect(loaded.some((name) => name.includes('/assets/catalogue-'))).to.equal(isLoaded);
  });

describe('Swahili', () => {
  it('follows the browser, until English is chosen by hand', () => {
    cy.visit('/', swahiliBrowser);
    pageHeading('Huduma za kiwango cha juu');
    cy.get('html').should('have.attr', 'lang', 'sw');
    expectAccessible(() => cy.contains('Kupata vilivyo karibu'));

    cy.visit('/login', swahiliBrowser);
    button('Ingia').click();
    expectFieldError('Barua pepe', 'Barua pepe inahitajika');
    markWindow();
    fillIn({ Nenosiri: 'kept' });
    button('English').click();
    pageHeading('Login');
    expectFieldError('Email', 'Email is required');
    field('Password').should('have.value', 'kept');
    cy.title().should('eq', 'Login · Synchronia');
    cy.get('html').should('have.attr', 'lang', 'en');
    expectNoReload();
    cy.visit('/login', swahiliBrowser);
    pageHeading('Login');
  });

  it('is chosen in the profile, and reaches dates, plurals and what the server says', () => {
    cy.makeDeals([{ deal: 'Boat ride', category: 'Outdoor', ends: '2031-12-25' }]).then((spot) =>
      cy.logInAt(spot),
    );
    cy.visit('/profile');
    markWindow();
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
    expectNoReload();
    cy.visit('/explore/gone');
    cy.contains('Ofa hii haikupatikana.');
  });

  it('arrives prerendered, for a browser that prefers it or has chosen it', () => {
    for (const headers of [{ 'accept-language': 'sw-KE' }, { cookie: 'language=sw' }]) {
      cy.request({ url: '/', headers })
        .its('body')
        .should('contain', '<html lang="sw">')
        .and('contain', 'Huduma za kiwango cha juu');
    }
  });

  it('is downloaded only once chosen, and then redraws the landing page in place', () => {
    cy.visit('/');
    button('Submit').scrollIntoView().click();
    expectFieldError('Message', 'This field is required');
    expectTranslationLoaded(false);

    markWindow();
    button('Kiswahili').click();
    pageHeading('Huduma za kiwango cha juu');
    cy.contains('Kupata vilivyo karibu');
    expectFieldError('Ujumbe', 'Sehemu hii inahitajika');
    expectTranslationLoaded(true);
    expectNoReload();
  });

  it("shows a new profile's defaults translated, and a save leaves them as stored", () => {
    cy.viewport(1280, 800);
    cy.logInNewUser().then((shopper) => {
      cy.visit(`/profile/update/${shopper._id}/${shopper.uid}`);
      field('About').should('have.value', 'Hey there am on Synchronia');
      button('Kiswahili').click();
      field('Kuhusu').should('have.value', 'Habari, niko kwenye Synchronia');
      button('Hifadhi mabadiliko').click();
      toast('Wasifu wako');
      cy.contains('dd', 'Amejiunga Hivi Karibuni');
      cy.callAs(shopper, getAccount, { params: { uid: shopper.uid } }).should('include', {
        profession: 'Recently Joined',
        about: 'Hey there am on Synchronia',
      });
    });
  });

  it('passes axe on the map, alerts, search, groups, vouchers and share pages', () => {
    const check = (text) => expectAccessible(() => cy.contains('main', text));
    cy.intercept('/test-tiles/**', { statusCode: 404 });
    cy.makeDeals([{ deal: 'Dhow', price: 900, participants: 3, price_per_participant: 600 }]).then(
      (spot) => cy.logInAt(spot),
    );
    cy.setCookie('language', 'sw');

    cy.visit('/home?map=open');
    check('Ofa 1 inaonekana');
    for (const [path, text] of [
      ['/alerts', 'Nijulishe kuhusu'],
      ['/explore', 'Watu na ofa'],
      ['/profile', 'Okoa data'],
    ]) {
      cy.visit(path);
      check(text);
    }
    cy.visit('/home');
    cy.contains('a', 'Dhow').click();
    check('Anzisha kikundi');
    cy.location('pathname').then((dealPath) => {
      button('Anzisha kikundi').click();
      button('Anzisha sasa').click();
      check('Nafasi 2 zimebaki');
      cy.visit(dealPath);
      button('Pata vocha').click();
      check('Telezesha uitumie');
      cy.visit(dealPath.replace('explore', 'd'), { headers: { 'accept-language': 'sw' } });
      check('Mahali ilipo');
    });
  });
});
