import { eventually, freePort, killProcesses } from '@synchronia/testing';
import { startServerProcess } from '../../testing/command-line';
import { addPair, history, send } from '../../testing/conversation-steps';
import { connectSocket } from '../../testing/sockets';
import { useTestServer } from '../../testing/test-server';

const server = useTestServer({ RATE_LIMIT: 'off' });
afterAll(killProcesses);

/** Only PostgreSQL can be shared by processes, so on the embedded database both are the one server. */
const secondServer = async () =>
  server.env.DATABASE_URL
    ? startServerProcess({ ...server.env, PORT: String(await freePort()) })
    : { ...server, stop: () => undefined };

test('a reader who follows the socket misses nothing that is written on either server', async () => {
  const replica = await secondServer();
  const { one, other, id } = await addPair(server);
  const there = ({ token }) => ({
    call: (contract, input) => replica.call(contract, input, token),
  });
  const socket = await connectSocket(replica.url, { auth: { token: other.token } });
  const seen = [];
  let reading = Promise.resolve();
  socket.on('conversation:changed', () => {
    reading = reading.then(async () => {
      const { messages } = await history(there(other), id, { since: seen.at(-1) });
      seen.push(...messages.map(({ position }) => position).reverse());
    });
  });

  const drafts = Array.from({ length: 9 }, (_, n) => ({ clientId: `c${n}`, text: 'Hi' }));
  const senders = [one, there(one), other, there(other)];
  await Promise.all(drafts.flatMap((draft) => senders.map((sender) => send(sender, id, draft))));
  await eventually(() => expect(seen).toEqual(Array.from({ length: 18 }, (_, n) => n + 1)));
  // Written on the first server alone.
  await send(one, id, 'Last');
  await eventually(() => expect(seen.slice(18)).toEqual([19]));
  socket.disconnect();
  await reading;
  await replica.stop();
});
