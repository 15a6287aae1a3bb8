import { once } from 'node:events';
import { createServer } from 'node:http';
import { openSlowLink } from './slow-link';

const BODY = Buffer.from(Array.from({ length: 20_000 }, (_, index) => index % 251));

test('downloads arrive whole, and no sooner than one shared line allows', async () => {
  const server = createServer((_, response) => response.end(BODY));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const link = await openSlowLink({ bitsPerSecond: 1_600_000, roundTripMs: 150 });
  link.targetPort = server.address().port;
  try {
    const download = async () => Buffer.from(await (await fetch(link.url)).arrayBuffer());
    const start = performance.now();
    const bodies = await Promise.all([download(), download(), download()]);
    // 60 KB take 300 ms, on top of the round trip.
    expect(performance.now() - start).toBeGreaterThan(445);
    expect(bodies.map((body) => body.equals(BODY))).toEqual([true, true, true]);
    expect(link.receivedBytes).toBeGreaterThan(3 * BODY.length);
  } finally {
    link.close();
    server.close();
  }
});
