import { once } from 'node:events';
import { connect } from 'node:net';
import { fastify } from 'fastify';
import { drain } from './build-app';

test('a request that stalls is cut off at the limit, so the stop ends', async () => {
  const app = fastify().post('/', async () => 'never reached');
  await app.listen({ port: 0, host: '127.0.0.1' });
  const client = connect(app.server.address().port, '127.0.0.1').resume();
  client.write(
    'POST / HTTP/1.1\r\nHost: a\r\nContent-Type: text/plain\r\nContent-Length: 9\r\n\r\n',
  );
  await once(app.server, 'request');

  await Promise.all([drain(app, 50), once(client, 'close')]);
  expect(client.bytesRead).toBe(0);
});
