import type { Config } from '@synchronia/domain';

const BLANK_TILE = {
  body: '<svg xmlns="http://www.w3.org/2000/svg" width="256" height="256"/>',
  headers: { 'content-type': 'image/svg+xml' },
};

const TEST_TILES = {
  url: `${Cypress.config('baseUrl')}/test-tiles/{z}/{x}/{y}.svg`,
  attribution: '© OpenStreetMap contributors',
  attributionUrl: 'https://www.openstreetmap.org/copyright',
};

Cypress.Commands.add('serveTiles', () => {
  cy.intercept('/test-tiles/**', BLANK_TILE).as('tile');
  // A server that was already running may have MAP_TILE_URL=none.
  cy.intercept('/api/v1/config', (request) =>
    request.continue(({ body }) => void ((body as Config).tiles ??= TEST_TILES)),
  );
});
