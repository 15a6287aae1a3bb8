import { limits, setDealLiked } from '@synchronia/domain';
import { parse } from 'node-html-parser';
import sharp from 'sharp';
import { addShopper } from '../../../testing/shoppers';
import { addBusiness, addDeal } from '../../../testing/stock';
import { startTestServer, useTestServer } from '../../../testing/test-server';
import { sitemap } from './sitemap';

const server = useTestServer();
const HOSTILE = `</script><script>alert("1")</script> Tom's & <b>"Jerry"</b> <!--`;

async function open(path, headers = {}) {
  const response = await fetch(server.url + path, { headers });
  const source = await response.text();
  const page = parse(source);
  return {
    ...{ status: response.status, source, page },
    meta: (name) => page.querySelector(`meta[property="og:${name}"]`).getAttribute('content'),
    data: () => JSON.parse(page.querySelector('script').rawText),
  };
}

const addresses = (xml) =>
  [...String(xml).matchAll(/<loc>(.*?)<\/loc>/g)].map(([, address]) => address);

test('hostile text stays text in the page, its meta tags and its structured data', async () => {
  const business = await addBusiness(server.db, { name: HOSTILE, city: HOSTILE });
  const deal = await addDeal(server.db, business, { headline: HOSTILE, description: HOSTILE });

  for (const path of [`/d/${deal.id}`, `/b/${business.id}`]) {
    const { page, meta, data } = await open(path);
    expect([page.querySelector('h1').text, meta('title'), data().name]).toEqual([
      HOSTILE,
      HOSTILE,
      HOSTILE,
    ]);
    expect(page.querySelectorAll('script').map(({ attributes }) => attributes.type)).toEqual([
      'application/ld+json',
    ]);
    expect(page.querySelector('link[rel=canonical]').getAttribute('href')).toBe(
      server.services.settings.publicUrl + path,
    );
  }
});

test("a deal's page shows its hours and conditions, as text", async () => {
  const valid = [{ day: 'Saturday', isClosed: false, startTime: '09:00', endTime: '17:00' }];
  const terms = { conditions: HOSTILE, valid: JSON.stringify(valid) };
  const { id } = await addDeal(server.db, await addBusiness(server.db), terms);
  const { text } = (await open(`/d/${id}`)).page.querySelector('article');
  expect(text).toContain('Can be used: Sat 9:00–17:00');
  expect(text).toContain(`Conditions: ${HOSTILE}`);
});

test.each(['"', '<', '😀', '\u0001'])('a page filled with %j stays under 15 KB', async (filler) => {
  const business = await addBusiness(server.db, {
    name: filler.repeat(limits.businessNameLength),
    city: filler.repeat(limits.cityLength),
  });
  const paths = [`/b/${business.id}`];
  for (let count = 0; count < 8; count++) {
    const { id } = await addDeal(server.db, business, {
      headline: filler.repeat(limits.headlineLength),
      description: filler.repeat(limits.descriptionLength),
      conditions: filler.repeat(2000),
      images: JSON.stringify(
        [2000, 370].map((length) => `https://pictures.example/${'x'.repeat(length)}`),
      ),
    });
    paths[1] = `/d/${id}`;
  }
  for (const path of paths) {
    const { status, source } = await open(path);
    expect(status).toBe(200);
    expect(Buffer.byteLength(source)).toBeLessThan(15_000);
  }
});

test('a page is the same for everyone, leads into the app, and has a small JPEG preview', async () => {
  const business = await addBusiness(server.db);
  const deal = await addDeal(server.db, business, {
    price: 1500,
    participants: 3,
    pricePerParticipant: 900,
  });
  const { source, page, meta, data } = await open(`/d/${deal.id}`);
  const shopper = await addShopper(server);
  await shopper.call(setDealLiked, {
    body: { isLike: true, dealId: deal.id, userId: shopper._id },
  });

  expect((await open(`/d/${deal.id}`, { authorization: `Bearer ${shopper.token}` })).source).toBe(
    source,
  );
  expect(page.querySelector('a.go').getAttribute('href')).toBe(`/explore/${deal.id}`);
  expect(meta('description')).toBe('KSH 900 each for 3 · Duka la Majaribio');
  expect(data().offers).toMatchObject({ price: 1500, priceCurrency: 'KES' });
  for (const image of [meta('image'), (await open(`/b/${business.id}`)).meta('image')]) {
    const preview = Buffer.from(
      await (await fetch(server.url + new URL(image).pathname)).arrayBuffer(),
    );
    expect(await sharp(preview).metadata()).toMatchObject({
      format: 'jpeg',
      width: 800,
      height: 420,
    });
    expect(preview.length).toBeLessThan(100_000);
  }
});

test('an ended deal says so, and what shoppers may not see is 404 and not in the sitemap', async () => {
  const business = await addBusiness(server.db);
  const ended = await addDeal(server.db, business, { endedAt: new Date() });
  const { page, meta, data } = await open(`/d/${ended.id}`);
  for (const words of [page.querySelector('main').text, meta('description')]) {
    expect(words).toContain('This deal has ended.');
  }
  expect(data().offers.availability).toBe('https://schema.org/Discontinued');

  const listed = async () =>
    addresses((await open('/sitemap.xml')).source).map((url) => new URL(url).pathname);
  expect(await listed()).toEqual(expect.arrayContaining([`/d/${ended.id}`, `/b/${business.id}`]));
  for (const path of [
    `/d/${(await addDeal(server.db, business, { hiddenAt: new Date() })).id}`,
    `/d/${(await addDeal(server.db, business, { startsAt: new Date('2999-01-01') })).id}`,
    `/b/${(await addBusiness(server.db, { removedAt: new Date() })).id}`,
    '/d/%00',
  ]) {
    expect(await open(path)).toMatchObject({
      status: 404,
      source: expect.stringContaining('was not found'),
    });
    expect((await open(`${path}/preview.jpg`)).status).toBe(404);
    expect(await listed()).not.toContain(path);
  }
});

test("a page speaks the reader's language", async () => {
  const deal = await addDeal(server.db, await addBusiness(server.db));
  const { page } = await open(`/d/${deal.id}`, { 'accept-language': 'sw' });
  expect(page.querySelector('html').getAttribute('lang')).toBe('sw');
  expect(page.querySelector('a.go').text).not.toBe('Get this deal');
});

test('a sitemap too long for one file is an index of parts that hold each address once', async () => {
  const { store, settings } = server.services;
  await addDeal(server.db, await addBusiness(server.db));
  const all = addresses((await open('/sitemap.xml')).source);
  const inParts = (part) => sitemap(store, settings.publicUrl, part, all.length - 1);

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
    for (const path of [`/d/${deal.id}`, `/b/${deal.businessId}`, '/sitemap.xml']) {
      expect((await fetch(plain.url + path)).status).toBe(404);
    }
  } finally {
    await plain.stop();
  }
});
