import { once } from 'node:events';
import { createServer } from 'node:http';
import { Server } from 'socket.io';
import { openSocket } from './open-socket';

let server, opened, validToken, tokens, sessionOver;

beforeEach(async () => {
  const http = createServer().listen(0, '127.0.0.1');
  await once(http, 'listening');
  validToken = 'first';
  server = new Server(http).use(({ handshake }, next) => {
    const data = { status: 401, code: 'unauthenticated', message: 'Sign in to continue.' };
    next(handshake.auth.token === validToken ? undefined : Object.assign(new Error(), { data }));
  });
  tokens = ['first', 'second'];
  const baseUrl = `http://127.0.0.1:${http.address().port}`;
  const identity = { getToken: async () => tokens.shift() };
  sessionOver = new Promise((resolve) => (opened = openSocket({ baseUrl, identity }, resolve)));
  await new Promise((resolve) => opened.socket.once('connect', resolve));
});

afterEach(async () => {
  opened.close();
  await server.close();
});

test('it reconnects after 1 to 5 s, and gives a connect 20 s', () => {
  const { io } = opened.socket;
  expect([io.reconnectionDelay(), io.reconnectionDelayMax(), io.timeout()]).toEqual([
    1000, 5000, 20_000,
  ]);
});

test('a token that has expired is replaced, and the session goes on', async () => {
  validToken = 'second';
  server.disconnectSockets(true);
  const [{ handshake }] = await once(server.sockets, 'connection');
  expect(handshake.auth).toEqual({ token: 'second' });
});

test('the session is over when a fresh token is refused too', async () => {
  server.disconnectSockets(true);
  await sessionOver;
  expect([tokens, opened.socket.active]).toEqual([[], false]);
});
