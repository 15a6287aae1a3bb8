import type { Config } from '@synchronia/domain';

type Answer = Spot | 'denied';
type Prompt = (answer: Answer) => void;

const DENIAL = { code: 1, message: 'User denied Geolocation' } as GeolocationPositionError;

let answer: Answer | undefined;
let openPrompts: Prompt[] = [];

function answerWith(next: Answer | undefined) {
  answer = next;
  if (next) for (const prompt of openPrompts) prompt(next);
  openPrompts = [];
}

beforeEach(() => answerWith(undefined));

Cypress.on('window:before:load', ({ navigator }) => {
  openPrompts = [];
  navigator.geolocation.getCurrentPosition = (found, failed) => {
    const prompt: Prompt = (given) =>
      given === 'denied' ? failed?.(DENIAL) : found({ coords: given } as GeolocationPosition);
    if (answer) setTimeout(prompt, 0, answer);
    else openPrompts.push(prompt);
  };
});

Cypress.Commands.add('setPosition', (spot) => answerWith(spot));
Cypress.Commands.add('denyPosition', () => answerWith('denied'));
Cypress.Commands.add('leavePositionUnanswered', () => answerWith(undefined));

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
