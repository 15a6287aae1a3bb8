import assert from 'node:assert/strict';
import { randomBytes } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { Agent, get, type OutgoingHttpHeaders } from 'node:http';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import {
  type Coordinates,
  DEFAULT_FILTERS,
  feedRequest,
  httpRequest,
  listNearbyDeals,
  paths,
  PLACE_COOKIE,
  snapPosition,
} from '@synchronia/domain';
import { installBeside } from '@synchronia/testing';
import { residentMegabytes } from '../../../rig/measures';
import { seededRandom } from '../../../rig/seeded-random';
import type { Row } from '../../report';
import type { Databases } from '../data/open-databases';
import { pointInNairobi } from '../data/places';
import { serveShop } from '../served-shop';
import { median, repeat, timeBoth } from '../timing';

const [WARM_UPS, RUNS] = [1000, 500];
const [PAGES, PAGES_PER_SAMPLE, CALLERS] = [20_000, 200, 4];

const agent = new Agent({ keepAlive: true });

/** As a browser asks. Resolves to the bytes as they were sent. */
const download = (url: string, headers: OutgoingHttpHeaders = {}, caching = /./) =>
  new Promise<Buffer>((resolve, reject) => {
    get(url, { agent, headers: { 'accept-encoding': 'br', ...headers } }, (response) => {
      const {
        statusCode,
        headers: { 'cache-control': cacheControl = '' },
      } = response;
      // The shell has other headers, and must not be timed as a page.
      if (statusCode === 200 && caching.test(cacheControl)) resolve(buffer(response));
      else reject(new Error(`${url} gave ${statusCode}, ${cacheControl}`));
    }).on('error', reject);
  });

async function openShop({ large }: Databases, product: string) {
  const { server, shopper } = await serveShop(installBeside(product, large.url));
  const session = `synchronia_session=${shopper.token}`;
  const random = seededRandom('pages');
  return {
    server,
    nextPoint: () => snapPosition(pointInNairobi(random)),
    publicPage: (search = '') =>
      download(server.url + paths.areaDeals('nairobi') + search, {}, /^public/),
    homePage({ latitude, longitude }: Coordinates) {
      const place = encodeURIComponent(JSON.stringify([`${latitude}_${longitude}`, null, false]));
      return download(
        server.url + paths.home,
        { cookie: `${session}; ${PLACE_COOKIE}=${place}` },
        /^private/,
      );
    },
    feedCall: (point: Coordinates) =>
      download(server.url + httpRequest(listNearbyDeals, feedRequest(point, DEFAULT_FILTERS)).url, {
        cookie: session,
      }),
  };
}

export async function pages(databases: Databases, product: string): Promise<Row[]> {
  const { server, nextPoint, publicPage, homePage, feedCall } = await openShop(databases, product);
  const { length } = await publicPage();
  for (const name of ['same-size.html', 'same-size.html.br'])
    writeFileSync(join(product, 'dist/apps/web', name), randomBytes(length));
  const staticFile = () => download(`${server.url}/same-size.html`);
  assert.equal((await staticFile()).length, length);

  const cached = await timeBoth(
    repeat(WARM_UPS + RUNS, () => ''),
    WARM_UPS,
    publicPage,
    staticFile,
  );
  const drawn = await timeBoth(repeat(WARM_UPS + RUNS, nextPoint), WARM_UPS, homePage, feedCall);
  await server.stop();
  return [
    { measure: 'A cached public page against a static file', ...cached(), target: { atMost: 2 } },
    { measure: "A signed-in page against the feed's JSON call", ...drawn(), target: { atMost: 5 } },
  ];
}

/** One in ten is a public page at an address of its own, so that the cache fills and turns over. */
export async function pageMemory(databases: Databases, product: string): Promise<Row[]> {
  const { server, nextPoint, publicPage, homePage } = await openShop(databases, product);
  const samples: number[] = [];
  let count = 0;
  async function keepAsking() {
    while (count < PAGES) {
      const number = ++count;
      await (number % 10 ? homePage(nextPoint()) : publicPage(`?from=${number}`));
      if (number % PAGES_PER_SAMPLE === 0) samples.push(residentMegabytes(server.pid));
    }
  }
  await Promise.all(repeat(CALLERS, keepAsking));
  await server.stop();
  const fifth = (index: number) =>
    median(samples.slice((index * samples.length) / 5, ((index + 1) * samples.length) / 5));
  const measure = 'Memory over 20,000 pages: the last fifth against the second';
  return [{ measure, value: fifth(4), baseline: fifth(1), unit: 'MB', target: { atMost: 1.1 } }];
}
