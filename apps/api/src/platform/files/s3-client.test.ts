import { once } from 'node:events';
import { createServer } from 'node:http';
import { s3FileStore } from './s3-file-store';

let answers, files;
const store = createServer((request, response) => {
  const [status, headers] = answers.shift();
  request.resume();
  response.writeHead(status, headers).end(status === 200 ? 'picture' : '<Code>SlowDown</Code>');
});
beforeAll(async () => {
  await once(store.listen(0, '127.0.0.1'), 'listening');
  const endpoint = `http://127.0.0.1:${store.address().port}`;
  files = s3FileStore({
    endpoint,
    bucket: 'b',
    region: 'r',
    accessKeyId: 'a',
    secretAccessKey: 's',
  });
});
afterAll(() => void store.close().closeAllConnections());

test('a store that asks us to slow down is asked again', async () => {
  answers = [[503], [429], [503], [200]];
  expect(String(await files.get('a.webp'))).toBe('picture');
});

test.each([
  ['asks for a longer pause than a caller would wait', [503, { 'retry-after': '60' }]],
  ['refuses us', [403]],
])('a store that %s is not', async (_, answer) => {
  answers = [answer, [200]];
  await expect(files.put('a.webp', Buffer.from('a'))).rejects.toThrow(`it answered ${answer[0]}`);
  expect(answers).toHaveLength(1);
});
