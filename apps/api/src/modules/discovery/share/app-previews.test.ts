import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { nairobiDay } from '@synchronia/domain';
import { scratchFolder } from '@synchronia/testing';
import { parse } from 'node-html-parser';
import sharp from 'sharp';
import { addCrowd } from '../../../testing/crowd';
import { addGroupDeal, HOUR_MS, leave, start } from '../../../testing/group-steps';
import { startTestServer } from '../../../testing/test-server';

const webBuildDir = scratchFolder();
let server;

beforeAll(async () => {
  for (const name of ['index', 'index.sw', 'shell'])
    writeFileSync(
      join(webBuildDir, `${name}.html`),
      `<html><head></head><body>${name}</body></html>`,
    );
  server = await startTestServer({}, { webBuildDir });
});
afterAll(() => server.stop());

async function previewOf(path, headers = {}) {
  const page = parse(await (await fetch(server.url + path, { headers })).text());
  const tag = (name) =>
    page.querySelector(`head meta[property="og:${name}"]`).getAttribute('content');
  const picture = await sharp(await (await fetch(tag('image'))).bytes()).metadata();
  expect(picture).toMatchObject({ format: 'jpeg', width: 800 });
  return {
    body: page.querySelector('body').text,
    title: tag('title'),
    description: tag('description'),
  };
}

test.each(['br', 'gzip', 'identity'])(
  'the landing page has a preview, sent as %s',
  async (encoding) => {
    expect(await previewOf('/', { 'accept-encoding': encoding })).toMatchObject({
      body: 'index',
      title: 'Synchronia · Deals near you in Kenya',
    });
  },
);

test('the landing page is in the chosen language, also straight after the other one', async () => {
  const pageIn = async (language) =>
    (await previewOf('/', { cookie: `language=${language}`, 'accept-encoding': 'br' })).body;
  expect([await pageIn('sw'), await pageIn('en'), await pageIn('sw')]).toEqual([
    'index.sw',
    'index',
    'index.sw',
  ]);
});

test('the landing page is not sent again while it is the same', async () => {
  const headers = { 'if-none-match': (await fetch(server.url)).headers.get('etag') };
  expect((await fetch(server.url, { headers })).status).toBe(304);
});

test("an invitation's preview gives the deal, the price each and the seats left, as text", async () => {
  const headline = '"Chai" <script>$& for $\'';
  const [deal, [starter]] = [
    await addGroupDeal(server.db, { headline }),
    await addCrowd(server, 1),
  ];
  const { group } = await start(starter, deal);
  const path = `/invite/${group._id}`;
  expect(await previewOf(path)).toEqual({
    body: 'shell',
    title: `Join a group for ${headline}`,
    description: 'KSH 700 each for 3 · 2 seats left · Duka la Majaribio',
  });
  await leave(starter, group);
  expect((await previewOf(path)).description).toBe('This group has closed. · Duka la Majaribio');

  await server.db.updateTable('deals').set({ hiddenAt: new Date() }).execute();
  for (const unknown of [path, '/invite/%00'])
    expect(await previewOf(unknown)).toMatchObject({
      body: 'shell',
      title: expect.stringContaining('Deals near you'),
    });
});

test("a plan's preview has its time with the date, and not its note", async () => {
  const [deal, [starter]] = [await addGroupDeal(server.db), await addCrowd(server, 1)];
  const meetAt = `${nairobiDay(new Date(Date.now() + 48 * HOUR_MS))}T19:00`;
  const { group } = await start(starter, deal, { meetAt, note: 'I wear a red cap' });
  expect((await previewOf(`/invite/${group._id}`)).description).toMatch(
    /^KSH 700 each for 3 · \w+day \d+ \w{3}, 7 pm · 2 seats left · Duka la Majaribio$/,
  );
});
