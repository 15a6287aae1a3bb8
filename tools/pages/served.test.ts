import { createHash } from 'node:crypto';
import { defaultLinks, hideDeal, limits, mergeTwin } from '@synchronia/domain';
import { eventually } from '@synchronia/testing';
import { addGroupDeal, leave, start } from '../../apps/api/src/testing/group-steps';
import { signInOperator } from '../../apps/api/src/testing/staff';
import { addBusiness, addDeal } from '../../apps/api/src/testing/stock';
import { as, openPage } from './testing/open-page';
import { APP_STORE, useScene } from './testing/scene';

const HOSTILE = `</script><script>alert(1)</script> Tom's & <b>"Jerry"</b> <!-- $&`;
const MOMBASA = { latitude: -4.0547, longitude: 39.6636 };
const { server, scene } = useScene();
const open = (...request) => openPage(server, ...request);

describe('a public page', () => {
  test('is drawn whole, is the same for everyone, and names no shopper', async () => {
    const { shopper, publicPaths } = scene;
    for (const path of publicPaths) {
      // Its own address, so that it is drawn for this caller and not found in the cache.
      const { source, page, status, header } = await open(
        `${path}${path.includes('?') ? '&' : '?'}from=1`,
        as(shopper),
      );
      expect([path, status, page.querySelectorAll('h1').length]).toEqual([path, 200, 1]);
      expect(page.querySelectorAll('[role=status], [role=progressbar], noscript')).toEqual([]);
      expect(header('set-cookie')).toBeNull();
      for (const secret of [shopper._id, shopper.uid, shopper.email, 'Zawadi', 'red cap'])
        expect(source).not.toContain(secret);
    }
  });

  test('of a deal has its pictures, terms, hours, place, reviews and open plans', async () => {
    const { deal, group } = scene;
    const { text, page, meta, data, canonical, header } = await open(`/d/${deal.id}`);
    for (const words of [
      'An hour among',
      'Life jackets',
      '09:00 to 17:00',
      '12 Moi Avenue',
      'Calm water',
      '2 seats free',
      'Until 15 Sep 2999',
    ])
      expect(text).toContain(words);
    expect(page.querySelectorAll('.swiper-slide img')).toHaveLength(2);
    expect(page.querySelector(`a[href="/invite/${group._id}"]`)).not.toBeNull();
    expect(canonical).toBe(`${server.services.settings.publicUrl}/d/${deal.id}`);
    expect(meta('description')).toBe(
      'KSH 900 each for 3 · Duka la Majaribio · An hour among the hippos',
    );
    expect(data.offers).toMatchObject({ price: 1500, priceCurrency: 'KES' });
    expect(header('cache-control')).toMatch(/^public, max-age=[1-6]\d$/);
  });

  test.each(['br', 'gzip'])('of a deal is under 15 KB as %s', async (encoding) => {
    const { header } = await open(`/d/${scene.deal.id}`, { 'accept-encoding': encoding });
    expect(header('content-encoding')).toBe(encoding);
    expect(Number(header('content-length'))).toBeLessThan(15_000);
  });

  test('of an area has the feed in its order, and its links lead through every deal once', async () => {
    const first = await open('/deals/nairobi');
    const second = await open(
      `/deals/nairobi${first.page.querySelector('a[rel=next]').getAttribute('href')}`,
    );
    const chais = Array.from({ length: 24 }, (_, index) => `Chai ${index + 1}`);
    expect([...first.headlines, ...second.headlines]).toEqual(['Boat ride', ...chais]);
    expect(second.page.querySelector('a[rel=next]')).toBeNull();
    expect(second.canonical).toMatch(/\/deals\/nairobi\?page=2$/);
    expect(first.data.itemListElement[0].url).toMatch(`/d/${scene.deal.id}`);
    expect((await open('/deals/nairobi/fitness')).headlines).toEqual(
      chais.filter((_, at) => at % 2),
    );
    expect((await open('/deals')).headlines).toEqual(first.headlines);
  });

  test('keeps hostile text as text, in its markup, its tags and the state that it is handed', async () => {
    const business = await addBusiness(server.db, { name: HOSTILE, city: HOSTILE, ...MOMBASA });
    const deal = await addDeal(server.db, business, { headline: HOSTILE, description: HOSTILE });
    const search = `/deals/mombasa?keyword=${encodeURIComponent(HOSTILE)}&sort=${encodeURIComponent(HOSTILE)}`;
    const pages = await Promise.all([
      open(`/d/${deal.id}`),
      open(`/b/${business.id}`),
      open('/deals/mombasa'),
      open('/home', as(scene.shopper, ['-4.0547_39.6636', 'Mombasa', false])),
      open(search),
    ]);
    for (const { page, meta, data } of pages.slice(0, 2))
      expect([page.querySelector('h1').text, meta('title'), data.name]).toEqual(
        Array(3).fill(HOSTILE),
      );
    for (const { screen, text } of pages.slice(0, 4)) {
      expect(JSON.stringify(screen)).toContain(JSON.stringify(HOSTILE));
      expect(text).toContain(HOSTILE);
    }
    for (const { source } of pages) expect(source).not.toMatch(/<script>alert|<b>"Jerry/);
  });

  test('allows its one inline script by its hash, and no other', async () => {
    for (const [path, headers] of [
      ...scene.publicPaths.map((path) => [path]),
      ['/home', as(scene.shopper)],
    ]) {
      const { page, header } = await open(path, headers);
      const allowed = /script-src ([^;]*)/.exec(header('content-security-policy'))[1].split(' ');
      expect(allowed).toEqual(["'self'", expect.stringMatching(/^'sha256-/)]);
      for (const { rawText } of page.querySelectorAll('script:not([src]):not([type])'))
        expect(allowed).toContain(
          `'sha256-${createHash('sha256').update(rawText).digest('base64')}'`,
        );
    }
  });

  test("speaks the reader's language, also straight after the other one", async () => {
    for (const path of scene.publicPaths) {
      const pages = [await open(path), await open(path, { cookie: 'language=sw' })];
      expect(pages.map(({ page }) => page.querySelector('html').getAttribute('lang'))).toEqual([
        'en',
        'sw',
      ]);
      expect(pages[1].text).not.toBe(pages[0].text);
    }
  });

  test('is kept for a minute, and not sent again while it is the same', async () => {
    const business = await addBusiness(server.db, MOMBASA);
    const path = `/b/${business.id}`;
    const { header } = await open(path);
    await addDeal(server.db, business, { headline: 'Dhow trip' });
    expect((await open(path, { 'if-none-match': header('etag') })).status).toBe(304);
    server.advanceClock(60_000);
    expect((await open(path, { 'accept-encoding': 'identity' })).headlines).toEqual(['Dhow trip']);
  });

  test('drops a deal as soon as it is hidden, and says so of one that has ended', async () => {
    const business = await addBusiness(server.db, MOMBASA);
    const { id } = await addDeal(server.db, business, { headline: 'Reef walk' });
    expect((await open(`/b/${business.id}`)).headlines).toEqual(['Reef walk']);
    await open(`/d/${id}`);

    await server.db
      .updateTable('deals')
      .set({ endedAt: new Date() })
      .where('id', '=', id)
      .execute();
    await eventually(async () =>
      expect((await open(`/d/${id}`)).text).toContain('This deal has ended.'),
    );
    expect((await open(`/d/${id}`)).data.offers.availability).toBe(
      'https://schema.org/Discontinued',
    );
    expect((await open(`/b/${business.id}`)).headlines).toEqual([]);
    await (await signInOperator(server)).call(hideDeal, { params: { id } });
    await eventually(async () => expect((await open(`/d/${id}`)).status).toBe(404));
  });

  test('of a deal that is sold out says so, and offers no way to take it', async () => {
    const { id } = await addDeal(server.db, await addBusiness(server.db, MOMBASA), { stock: 0 });
    const { text, meta, data, source } = await open(`/d/${id}`);
    expect([text, meta('description')]).toEqual(Array(2).fill(expect.stringContaining('Sold out')));
    expect(data.offers.availability).toBe('https://schema.org/SoldOut');
    expect(source).not.toContain('to=claim');
  });

  test('of a business has its cover and address, also under the id of one that was merged into it', async () => {
    const cover = `covers/${'a'.repeat(32)}.webp`;
    const fields = { address: '<b>12 Moi Avenue</b>', landmark: 'By the bank', cover, ...MOMBASA };
    const [kept, gone] = [
      await addBusiness(server.db, fields),
      await addBusiness(server.db, { name: 'Twin', ...MOMBASA }),
    ];
    const operator = await signInOperator(server);
    await operator.call(mergeTwin, { params: { id: gone.id }, body: { intoId: kept.id } });
    for (const { id } of [kept, gone]) {
      const { page, data, canonical } = await open(`/b/${id}`);
      expect(page.querySelector('address').text).toBe('<b>12 Moi Avenue</b>By the bank');
      expect(page.querySelector('main img').getAttribute('src')).toContain(cover);
      expect(page.querySelectorAll('[role=status], [role=progressbar]')).toEqual([]);
      expect([data.address.streetAddress, canonical]).toEqual([
        fields.address,
        expect.stringContaining(kept.id),
      ]);
    }
  });

  test('is 404 for what nobody may see, and for what there is none of', async () => {
    const later = await addDeal(server.db, scene.business, { startsAt: new Date('2999-01-01') });
    const removed = await addBusiness(server.db, { removedAt: new Date() });
    const tooLong = 'x'.repeat(limits.idLength + 1);
    for (const path of [
      `/d/${later.id}`,
      `/b/${removed.id}`,
      '/d/%00',
      `/b/${tooLong}`,
      '/deals/atlantis',
      '/deals/nairobi/yachts',
    ])
      expect([path, await open(path)]).toMatchObject([
        path,
        { status: 404, text: expect.stringContaining('was not found') },
      ]);
    expect((await open('/.server/render-page.mjs')).status).toBe(404);
  });
});

test("an invitation's preview gives the deal, the price each, the time and the seats left", async () => {
  expect((await open(`/invite/${scene.group._id}`)).meta('description')).toMatch(
    /^KSH 900 each for 3 · \w+day \d+ \w{3}, 7 pm · 2 seats left · Duka la Majaribio$/,
  );
  const headline = `</script> Tom's & <b>"Jerry"</b>`;
  const deal = await addGroupDeal(server.db, { headline });
  const { group } = await start(scene.shopper, deal);
  expect((await open(`/invite/${group._id}`)).meta('title')).toBe(`Join a group for ${headline}`);
  await leave(scene.shopper, group);
  expect((await open(`/invite/${group._id}`)).meta('description')).toBe(
    'This group has closed. · Duka la Majaribio',
  );
  expect((await open('/invite/%00')).isShell).toBe(true);
});

test('the landing page has live deals, a way to browse, and a preview', async () => {
  const { headlines, page, meta } = await open('/');
  expect(headlines[0]).toBe('Boat ride');
  expect(page.querySelector('a[href="/deals/nairobi"]').text).toBe('Nairobi');
  expect(meta('title')).toBe('Synchronia · Deals near you in Kenya');
});

test("the landing page has the operator's links before any script runs", async () => {
  const { page } = await open('/');
  const links = page.querySelectorAll('a').map((link) => link.getAttribute('href'));
  expect(links).toContain(APP_STORE);
  expect(links).not.toContain(defaultLinks.appStore);
});

test('the first picture is named in a header, where every phone takes the same file', async () => {
  for (const path of ['/', '/deals/nairobi', '/home']) {
    const { page, header } = await open(path, as(scene.shopper));
    const [smallest] = page
      .querySelector('img[fetchpriority=high]')
      .getAttribute('srcset')
      .split(' ');
    expect(header('link')).toBe(`<${smallest}>; rel=preload; as=image; fetchpriority=high`);
  }
  expect((await open(`/d/${scene.deal.id}`)).header('link')).toBeNull();
});
