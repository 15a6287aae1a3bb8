import sharp from 'sharp';
import { addBusiness, addDeal } from '../../../testing/stock';
import { startTestServer, useTestServer } from '../../../testing/test-server';
import { sitemap } from './sitemap';

// The pages themselves need the web app's build, so tools/pages tests them.

const server = useTestServer();

async function open(path) {
  const response = await fetch(server.url + path);
  return { status: response.status, source: await response.text() };
}

const addresses = (xml) =>
  [...String(xml).matchAll(/<loc>(.*?)<\/loc>/g)].map(([, address]) => address);

test('the site, a deal and a business each have a small JPEG preview', async () => {
  const deal = await addDeal(server.db, await addBusiness(server.db));
  for (const path of ['', `/d/${deal.id}`, `/b/${deal.businessId}`]) {
    const preview = Buffer.from(
      await (await fetch(`${server.url}${path}/preview.jpg`)).arrayBuffer(),
    );
    expect(await sharp(preview).metadata()).toMatchObject({
      format: 'jpeg',
      width: 800,
      height: 420,
    });
    expect(preview.length).toBeLessThan(100_000);
  }
});

test('what shoppers may not see has no preview, and is not in the sitemap', async () => {
  const business = await addBusiness(server.db);
  await addDeal(server.db, business);
  const ended = await addDeal(server.db, business, { endedAt: new Date() });
  const listed = async () =>
    addresses((await open('/sitemap.xml')).source).map((url) => new URL(url).pathname);
  expect(await listed()).toEqual(
    expect.arrayContaining([
      `/d/${ended.id}`,
      `/b/${business.id}`,
      '/deals/upper-hill',
      '/deals/nairobi/fine-dining',
    ]),
  );
  expect(await listed()).not.toContain('/deals/mombasa');
  for (const path of [
    `/d/${(await addDeal(server.db, business, { hiddenAt: new Date() })).id}`,
    `/d/${(await addDeal(server.db, business, { startsAt: new Date('2999-01-01') })).id}`,
    `/b/${(await addBusiness(server.db, { removedAt: new Date() })).id}`,
    '/d/%00',
  ]) {
    expect((await open(`${path}/preview.jpg`)).status).toBe(404);
    expect(await listed()).not.toContain(path);
  }
});

test('a sitemap too long for one file is an index of parts that hold each address once', async () => {
  const { store, settings } = server.services;
  await addDeal(server.db, await addBusiness(server.db));
  const all = addresses((await open('/sitemap.xml')).source);
  const subjects = all.filter((address) => !address.includes('/deals/'));
  const inParts = (part) => sitemap(store, settings, part, subjects.length - 1);

  expect(addresses(await inParts())).toEqual(
    [1, 2].map((part) => `${settings.publicUrl}/sitemap.xml?part=${part}`),
  );
  expect([...addresses(await inParts(1)), ...addresses(await inParts(2))]).toEqual(all);
  for (const part of ['0', '2', 'x', '1&part=1']) {
    expect((await open(`/sitemap.xml?part=${part}`)).status).toBe(404);
  }
  expect((await open('/robots.txt')).source).toContain(
    `Sitemap: ${settings.publicUrl}/sitemap.xml`,
  );
});

test('with the feature off there is no page and no sitemap', async () => {
  const plain = await startTestServer({ FEATURES: 'none' });
  try {
    const deal = await addDeal(plain.db, await addBusiness(plain.db));
    for (const path of [
      `/d/${deal.id}`,
      `/b/${deal.businessId}`,
      '/deals/nairobi',
      '/sitemap.xml',
    ]) {
      expect((await fetch(plain.url + path)).status).toBe(404);
    }
  } finally {
    await plain.stop();
  }
});
