import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import fastifyStatic from '@fastify/static';
import Fastify from 'fastify';
import type { Browser } from 'playwright-core';
import type { StoryIndex } from 'storybook/internal/types';
import { fromRoot } from '../bootstrap/workspace.mjs';
import { launchChromium } from '../browser/launch-chromium';
import type { Globals } from './in-page';
import { openViewer } from './open-viewer';

const root = process.env.TEST_STORYBOOK ?? '';
const index: StoryIndex = JSON.parse(readFileSync(join(root, 'index.json'), 'utf8'));
const stories = Object.values(index.entries).filter(({ title }) => !title.startsWith('Faults/'));

const LIGHT_ENGLISH: Globals = { scheme: 'light', language: 'en' };
const DARK_SWAHILI: Globals = { scheme: 'dark', language: 'sw' };
/** What these two stories set for themselves, whatever the toolbar says. */
const PINNED: Record<string, Partial<Globals>> = {
  Dark: { scheme: 'dark' },
  Swahili: { language: 'sw' },
};
/** Between them, these show one state in both schemes and both languages. */
const SAME_STATE = ['Default', 'Dark', 'Swahili'];

const server = Fastify().register(fastifyStatic, { root, maxAge: '1h' });
let browser: Browser;
let origin: string;

beforeAll(async () => {
  origin = await server.listen({ host: '127.0.0.1', port: 0 });
  browser = await launchChromium();
});
afterAll(async () => {
  await browser.close();
  await server.close();
});

const idleViewers: Awaited<ReturnType<typeof openViewer>>[] = [];

async function inspect(storyId: string, globals: Globals) {
  const viewer = idleViewers.pop() ?? (await openViewer(browser, origin));
  const found = await viewer.inspect(storyId, globals);
  idleViewers.push(viewer);
  return found;
}

describe.each([LIGHT_ENGLISH, DARK_SWAHILI])(
  'with the toolbar at $scheme and $language',
  (globals) => {
    const shown = stories.filter(
      ({ name }) => globals === LIGHT_ENGLISH || !SAME_STATE.includes(name),
    );
    test.concurrent.each(shown)('$title: $name has no fault', async ({ id, name }) => {
      const { faults, ...look } = await inspect(id, globals);
      expect(faults.join('; ')).toBe('');
      expect(look).toEqual({ ...globals, ...PINNED[name] });
    });
  },
);

test.each([
  ['throws', LIGHT_ENGLISH, 'A sample crash'],
  ['logs-react-error', LIGHT_ENGLISH, 'two children with the same key'],
  ['has-no-sample', LIGHT_ENGLISH, 'no sample for PUT /api/v1/me/friend-link'],
  ['draws-nothing', LIGHT_ENGLISH, 'It draws nothing'],
  ['is-not-blank', LIGHT_ENGLISH, 'It draws something'],
  ['overflows', LIGHT_ENGLISH, 'It overflows sideways by 56 px'],
  ['lacks-picture', LIGHT_ENGLISH, '404'],
  ['asks-outside', LIGHT_ENGLISH, 'It asks for http://localhost:'],
  ['fails-in-the-dark', DARK_SWAHILI, 'axe color-contrast'],
])('the check finds the fault of a story that %s', async (name, globals, fault) => {
  const { faults } = await inspect(`faults-faulty--${name}`, globals);
  expect(faults).toContainEqual(expect.stringContaining(fault));
});

/** They draw nothing of their own, and only hand something to what is inside them. */
const PROVIDERS =
  'DesignRoot FollowLink MaterialTheme MessagesProvider OfferPaths PageRouter ServerAddress StoreProvider'.split(
    ' ',
  );

test.each(['Design', 'UI'])('every component that %s exports has stories', (library) => {
  const entry = readFileSync(fromRoot('libs', library.toLowerCase(), 'src/index.ts'), 'utf8');
  const values = entry.replace(
    /export type \{[^}]*\}|type \w+|\w+ as |from '.*'|\/\*[^]*?\*\/|\/\/.*/g,
    '',
  );
  const components = values.match(/\b[A-Z][a-z]\w*/g) ?? [];
  const told = stories
    .filter(({ title }) => title.startsWith(`${library}/`))
    .map(({ title }) => title.split('/').at(-1));

  expect(components).not.toHaveLength(0);
  expect(components.filter((name) => ![...told, ...PROVIDERS].includes(name))).toEqual([]);
});
