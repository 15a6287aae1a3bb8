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
