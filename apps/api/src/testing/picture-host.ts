import { once } from 'node:events';
import { createServer } from 'node:https';
import { RequestFilteringHttpsAgent } from 'request-filtering-agent';
import sharp from 'sharp';
import { pictureFetcher } from '../platform/files/fetch-picture';
import { ownCertificate } from './own-certificate.js';

export const square = (background) =>
  sharp({ create: { width: 8, height: 8, channels: 3, background } })
    .png()
    .toBuffer();

/**
 * An https server on loopback. `answers` holds a picture or a handler for each path, and `fetcher`
 * is the real one, but for a guard that lets this address through and a resolver that knows no name.
 */
export function usePictureHost() {
  const host = { answers: {}, asked: [] };
  let server;
  beforeAll(async () => {
    const pem = ownCertificate();
    server = createServer({ key: pem, cert: pem }, ({ url }, response) => {
      host.asked.push(url);
      const answer = host.answers[url];
      if (typeof answer === 'function') answer(response);
      else response.writeHead(answer ? 200 : 404).end(answer);
    });
    await once(server.listen(0, '127.0.0.1'), 'listening');
    host.url = `https://127.0.0.1:${server.address().port}`;
    const lookup = (_name, _options, done) => done(new Error('No test looks a name up'));
    const agent = new RequestFilteringHttpsAgent({
      allowIPAddressList: ['127.0.0.1'],
      ca: pem,
      lookup,
    });
    host.fetcher = (deadlineMs) => pictureFetcher(agent, deadlineMs);
  });
  beforeEach(() => void Object.assign(host, { answers: {}, asked: [] }));
  afterAll(() => void server.close().closeAllConnections());
  return host;
}
