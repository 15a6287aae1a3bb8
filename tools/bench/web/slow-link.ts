import { once } from 'node:events';
import { type AddressInfo, connect, createServer, type Socket } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';

const PACKET_BYTES = 1460;

export interface LinkSpeed {
  bitsPerSecond: number;
  roundTripMs: number;
}

/**
 * A relay on loopback that stands for the phone's connection. Chromium's own throttling applies to
 * one page, and would let the service worker's requests through at full speed.
 */
export async function openSlowLink({ bitsPerSecond, roundTripMs }: LinkSpeed) {
  const state = { targetPort: 0, isSlow: true, receivedBytes: 0, lastActiveAt: 0 };
  const sockets = new Set<Socket>();
  // What each connection has yet to receive. Null is its end.
  const waiting = new Map<Socket, (Buffer | null)[]>();

  function afterCrossing(deliver: () => void) {
    state.lastActiveAt = performance.now();
    if (state.isSlow) setTimeout(deliver, roundTripMs / 2);
    else deliver();
  }

  /** The connections share the line, a packet each in turn. */
  async function drain() {
    let freeAt = performance.now();
    // A connection that is put back is visited again, after the others.
    for (const [browser, packets] of waiting) {
      const packet = packets.shift();
      if (state.isSlow) freeAt += ((packet?.length ?? 0) * 8000) / bitsPerSecond;
      await (freeAt > performance.now() ? sleep(freeAt - performance.now()) : undefined);
      state.receivedBytes += packet?.length ?? 0;
      afterCrossing(() => (packet ? browser.write(packet) : browser.end()));
      waiting.delete(browser);
      if (packets.length && !browser.destroyed) waiting.set(browser, packets);
    }
  }

  function enqueue(browser: Socket, packets: (Buffer | null)[]) {
    const isIdle = waiting.size === 0;
    const queue = waiting.get(browser) ?? [];
    queue.push(...packets);
    waiting.set(browser, queue);
    if (isIdle) void drain();
  }

  const relay = createServer({ noDelay: true }, (browser) => {
    const server = connect({ host: '127.0.0.1', port: state.targetPort, noDelay: true });
    sockets.add(browser);
    browser.on('data', (data) => afterCrossing(() => server.write(data)));
    browser.on('close', () => sockets.delete(browser) && server.destroy());
    server.on('data', (data) => enqueue(browser, toPackets(data)));
    server.on('close', () => enqueue(browser, [null]));
    // A closed tab resets its connections.
    for (const socket of [browser, server]) socket.on('error', () => socket.destroy());
  });
  await once(relay.listen(0, '127.0.0.1'), 'listening');

  return Object.assign(state, {
    url: `http://127.0.0.1:${(relay.address() as AddressInfo).port}`,
    /** Resolves once nothing has crossed for this long. */
    async quietFor(ms: number) {
      do await sleep(ms / 4);
      while (performance.now() - state.lastActiveAt < ms);
    },
    close() {
      relay.close();
      for (const socket of sockets) socket.destroy();
    },
  });
}

const toPackets = (data: Buffer) =>
  Array.from({ length: Math.ceil(data.length / PACKET_BYTES) }, (_, index) =>
    data.subarray(index * PACKET_BYTES, (index + 1) * PACKET_BYTES),
  );
