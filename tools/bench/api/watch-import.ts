import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { editPartnerDeal, listPartnerDeals } from '@synchronia/domain';
import { type Installation, runCommand, startCommand } from '@synchronia/testing';
import { residentMegabytes } from '../../rig/measures';
import { seededRandom } from '../../rig/seeded-random';
import { writeSheet } from './data/write-sheet';
import { cityRequest } from './feed-queries';
import { leanCall } from './lean-client';
import { getFeed, type serveShop } from './served-shop';
import { msOf } from './timing';

type Shop = Awaited<ReturnType<typeof serveShop>>;

/** A request that is made again and again, and how long to wait between two. */
type Probe = [everyMs: number, ask: () => Promise<unknown>];

/** Changes the stock of one of the imported deals, as its business. */
export async function partnerProbe(site: Installation, { server: { url } }: Shop): Promise<Probe> {
  const listed = await runCommand(site, ['businesses', 'list', '--limit=1', '--json']);
  const [{ id: businessId }] = JSON.parse(listed) as [{ id: string }];
  const key = (await runCommand(site, ['keys', 'issue', businessId])).trim();
  const [deal] = (await leanCall(url, listPartnerDeals, { query: {} }, key)).deals;
  assert.ok(deal);
  let stock = 0;
  return [
    1000,
    () => leanCall(url, editPartnerDeal, { params: deal, body: { stock: ++stock } }, key),
  ];
}

/**
 * Runs `synchronia import` beside a server, and keeps asking that server for the feed and the
 * probes. With a `rise`, it is the sheet that was imported before, with every price changed.
 */
export async function watchImport<Name extends string = never>(
  site: Installation,
  { server, shopper }: Shop,
  { rowCount, rise, probes }: { rowCount: number; rise?: number; probes?: Record<Name, Probe> },
) {
  const sheet = writeSheet(rowCount, rise);
  const random = seededRandom('import');
  const feed: Probe = [200, () => getFeed(server.url, shopper, cityRequest(random))];
  const seen = { peakMegabytes: 0, failures: 0 };
  const began = performance.now();
  const command = startCommand(site, ['import', sheet, '--json']);
  const ended = command.ended.then(() => (performance.now() - began) / 1000);

  async function slowestMsOf([everyMs, ask]: Probe) {
    let slowestMs = 0;
    while (command.isRunning()) {
      seen.peakMegabytes = Math.max(seen.peakMegabytes, residentMegabytes(command.pid));
      const [ms] = await Promise.all([
        msOf(() => ask().catch(() => seen.failures++)),
        sleep(everyMs),
      ]);
      slowestMs = Math.max(slowestMs, ms);
    }
    return slowestMs;
  }
  const slowest = await Promise.all(
    Object.entries<Probe>({ feed, ...probes }).map(async ([name, probe]) => [
      name,
      await slowestMsOf(probe),
    ]),
  );

  assert.equal(await command.ended, 0, command.output.stderr);
  // A few invented places fall in the sea or over a border, and are rejected.
  const { deals } = JSON.parse(command.output.stdout) as {
    deals: Record<'created' | 'updated', number>;
  };
  const count = rise ? deals.updated : deals.created;
  assert.ok(count > 0.97 * rowCount, `Only ${count} of ${rowCount} rows went in.`);
  return {
    seconds: await ended,
    ...seen,
    slowestMs: Object.fromEntries(slowest) as Record<Name | 'feed', number>,
  };
}
