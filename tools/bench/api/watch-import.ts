import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { type Installation, startCommand } from '@synchronia/testing';
import { residentMegabytes } from '../../rig/measures';
import { seededRandom } from '../../rig/seeded-random';
import { writeSheet } from './data/write-sheet';
import { cityRequest } from './feed-queries';
import { getFeed, type serveShop } from './served-shop';
import { msOf } from './timing';

const WATCH_EVERY_MS = 200;

type Shop = Awaited<ReturnType<typeof serveShop>>;

/** Runs `synchronia import` beside a server, and keeps asking that server for the feed. */
export async function watchImport(site: Installation, { server, shopper }: Shop, rowCount: number) {
  const sheet = writeSheet(rowCount);
  const random = seededRandom('import');
  const seen = { peakMegabytes: 0, slowestAnswerMs: 0, failures: 0 };
  const began = performance.now();
  const command = startCommand(site, ['import', sheet, '--json']);
  const ended = command.ended.then((code) => ({
    code,
    seconds: (performance.now() - began) / 1000,
  }));

  async function keepDoing(step: () => unknown) {
    while (command.isRunning()) await Promise.all([step(), sleep(WATCH_EVERY_MS)]);
  }
  await Promise.all([
    keepDoing(() => {
      seen.peakMegabytes = Math.max(seen.peakMegabytes, residentMegabytes(command.pid));
    }),
    keepDoing(async () => {
      const ask = () => getFeed(server.url, shopper, cityRequest(random));
      const ms = await msOf(() => ask().catch(() => seen.failures++));
      seen.slowestAnswerMs = Math.max(seen.slowestAnswerMs, ms);
    }),
  ]);

  const { code, seconds } = await ended;
  assert.equal(code, 0, command.output.stderr);
  // A few invented places fall in the sea or over a border, and are rejected.
  const created = Number(/"deals":\s*\{\s*"created":\s*(\d+)/.exec(command.output.stdout)?.[1]);
  assert.ok(created > 0.97 * rowCount, `Only ${created} of ${rowCount} rows went in.`);
  return { seconds, ...seen };
}
