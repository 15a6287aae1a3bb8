import dns from 'node:dns';
import { Agent } from 'node:https';
import { syncBuiltinESMExports } from 'node:module';
import { isIP } from 'node:net';
import { PassThrough } from 'node:stream';
import { limits } from '@synchronia/domain';
import { usePictureHost } from '../../testing/picture-host';
import { PictureAway, pictureFetcher } from './fetch-picture';

const host = usePictureHost();
const { signal } = new AbortController();
const fetchPath = (path, deadlineMs) => host.fetcher(deadlineMs)(host.url + path, signal);
const redirect = (location) => (response) => response.writeHead(302, { location }).end();

afterEach(() => {
  jest.restoreAllMocks();
  syncBuiltinESMExports();
});

/**
 * Takes the place of the network under the guard, for all but the test's own host: no socket opens
 * and no name is looked up. Returns the addresses that the guard let through.
 */
function unplug(addressesByName = {}) {
  const letThrough = [];
  const connect = Agent.prototype.createConnection;
  jest.spyOn(dns, 'lookup').mockImplementation((name, _, done) =>
    done(
      null,
      addressesByName[name].map((address) => ({ address, family: isIP(address) })),
    ),
  );
  syncBuiltinESMExports();
  jest.spyOn(Agent.prototype, 'createConnection').mockImplementation(function (options) {
    if (`https://${options.host}:${options.port}` === host.url) return connect.call(this, options);
    const socket = new PassThrough({ transform: () => undefined });
    const end = (refusal) => {
      if (!refusal) letThrough.push(options.host);
      setImmediate(() =>
        socket.destroy(refusal ?? Object.assign(new Error(), { code: 'EUNPLUGGED' })),
      );
    };
    if (isIP(options.host)) end();
    else options.lookup(options.host, { all: true }, end);
    return socket;
  });
  return letThrough;
}

test.each([
  ...['127.0.0.1', '2130706433', '0.0.0.0', '10.1.2.3', '172.16.0.1', '192.168.1.1', '100.64.0.1'],
  ...['169.254.1.1', '[::1]', '[fd00::1]', '[fe80::1]', '[::ffff:10.1.2.3]'],
  ...['inner.example', 'half-inner.example'],
])('the guard refuses %s', async (name) => {
  const letThrough = unplug({
    'inner.example': ['10.1.2.3'],
    'half-inner.example': ['1.2.3.4', '::1'],
  });
  await expect(pictureFetcher()(`https://${name}/a.png`, signal)).rejects.toThrow(
    'is not at a public address',
  );
  expect(letThrough).toEqual([]);
});

test('the guard lets a public address through', async () => {
  const letThrough = unplug({ 'pictures.example': ['1.2.3.4'] });
  await expect(pictureFetcher()('https://pictures.example/a', signal)).rejects.toThrow(
    'EUNPLUGGED',
  );
  expect(letThrough).toEqual(['pictures.example']);
});

test('the guard refuses a redirect to a private address', async () => {
  const letThrough = unplug();
  host.answers['/a'] = redirect('https://10.1.2.3/a');
  await expect(fetchPath('/a')).rejects.toThrow('is not at a public address');
  expect([host.asked, letThrough]).toEqual([['/a'], []]);
});

test('a redirect is followed, but not away from https or for ever', async () => {
  const plain = redirect(host.url.replace('https', 'http'));
  host.answers = { '/a': redirect('/b'), '/b': 'picture', '/c': redirect('/c'), '/d': plain };
  expect(String(await fetchPath('/a'))).toBe('picture');
  await expect(fetchPath('/c')).rejects.toThrow('redirects more than 5 times');
  await expect(fetchPath('/d')).rejects.toThrow('redirects away from https');
});

test('a body past the limit is refused before it ends, whether or not it says so', async () => {
  const bytes = limits.photoBytes + 1;
  host.answers['/said'] = (response) =>
    response.writeHead(200, { 'content-length': bytes }).write('a');
  host.answers['/unsaid'] = (response) => response.write(Buffer.alloc(bytes));
  for (const path of ['/said', '/unsaid'])
    await expect(fetchPath(path)).rejects.toThrow('larger than 15 MB');
});

test.each([
  ['never answers', () => undefined],
  ['stops halfway', (response) => response.write('a')],
])('a host that %s is left at the deadline', async (_, answer) => {
  host.answers['/a'] = answer;
  const failure = await fetchPath('/a', 200).catch((error) => error);
  expect(failure).toBeInstanceOf(PictureAway);
  expect(failure.message).toBe('took more than 0.2 seconds');
});
