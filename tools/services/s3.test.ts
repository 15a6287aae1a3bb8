import { randomBytes } from 'node:crypto';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { deleteAccount, editProfile, getAccount, uploadPhoto } from '@synchronia/domain';
import sharp from 'sharp';
import { emptyDiskStore, s3StoreFor } from '../../apps/api/src/testing/file-stores';
import { PASSWORD, signUpShopper } from '../../apps/api/src/testing/shoppers';
import { useTestServer } from '../../apps/api/src/testing/test-server';
import { doctorLine } from '../../apps/api/src/testing/doctor-line';
import { startSeaweed } from './testing/seaweed.js';

const settings = { LOG_LEVEL: 'silent' };
let seaweed;
beforeAll(async () => void Object.assign(settings, (seaweed = await startSeaweed()).env));
afterAll(() => seaweed?.stop());
const server = useTestServer(settings);

async function keysOf(files) {
  const keys = [];
  for await (const key of files.list()) keys.push(key);
  return keys.sort();
}

async function upload(shopper) {
  const square = sharp({ create: { width: 8, height: 8, channels: 3, background: 'teal' } });
  const file = await square.png().toBuffer();
  return shopper.call(uploadPhoto, { params: { uid: shopper.uid, filename: 'me.png' }, file });
}

const savePhoto = (shopper, profileimage) =>
  shopper.call(editProfile, {
    params: { id: shopper._id },
    body: { username: 'Wanjiru', profession: 'Chef', about: 'Hello', profileimage },
  });

describe.each([
  ['disk', emptyDiskStore],
  ['S3', () => s3StoreFor(settings, 2)],
])('the %s store', (_, open) => {
  test('keeps, lists and removes files under any key', async () => {
    const files = open();
    const inside = ['a/%2E%2E/b', 'a/b c+d', "a/<&>'?#=", 'a/jumá 🥭', 'a/deep/er'];
    const contents = new Map([...inside, 'ab/c'].map((key) => [key, randomBytes(2000)]));
    await files.put('ab/c', Buffer.from('replaced'));
    for (const [key, content] of contents) await files.put(key, content);
    for (const [key, content] of contents) {
      expect((await files.get(key)).toString('hex')).toBe(content.toString('hex'));
    }
    expect(await keysOf(files)).toEqual([...contents.keys()].sort());

    await files.remove('a');
    expect(await keysOf(files)).toEqual(['ab/c']);
    for (const key of ['ab/c', 'ab/c', 'never']) await files.remove(key);
    expect(await keysOf(files)).toEqual([]);
  });

  test('finds no file under a folder or a stray key, and writes nothing outside', async () => {
    const files = open();
    await files.put('c/d', Buffer.from('picture'));
    for (const key of ['', 'c', 'c/d/e', 'none', '../c/d', 'c\0', '\ud800', 'x'.repeat(300)]) {
      expect([key, await files.get(key)]).toEqual([key, undefined]);
    }
    for (const key of ['', '..', '../other/file']) {
      await expect(files.put(key, Buffer.from(''))).rejects.toThrow('leads out of the store');
      await expect(async () => files.remove(key)).rejects.toThrow('leads out of the store');
    }
    await files.remove('c');
  });
});

test('a photo goes to the bucket, is served from it, and leaves with the account', async () => {
  const shopper = await signUpShopper(server);
  const { url } = (await upload(shopper)).body;
  const served = Buffer.from(await (await fetch(url)).arrayBuffer());
  expect(await sharp(served).metadata()).toMatchObject({ format: 'webp', width: 8 });
  expect(await keysOf(server.services.files)).toHaveLength(1);
  expect(existsSync(join(server.env.DATA_DIR, 'files'))).toBe(false);

  await shopper.call(deleteAccount, { body: { password: PASSWORD } });
  expect((await fetch(url)).status).toBe(404);
  expect(await keysOf(server.services.files)).toEqual([]);
});

test('the doctor names a wrong key and a missing bucket', async () => {
  expect(await doctorLine('Files', settings)).toMatch(/^ok .*in the bucket pictures/);
  expect(await doctorLine('Files', { ...settings, S3_SECRET_ACCESS_KEY: 'hush' })).toMatch(
    /^fail .*403 SignatureDoesNotMatch/,
  );
  const elsewhere = s3StoreFor({ ...settings, S3_BUCKET: 'missing' });
  await expect(keysOf(elsewhere)).rejects.toThrow('NoSuchBucket');
});

test('while the store hangs, pictures and uploads get 503 and the rest works, and it recovers', async () => {
  const shopper = await signUpShopper(server);
  const { url } = (await upload(shopper)).body;
  await savePhoto(shopper, url);

  seaweed.freeze();
  const answers = await Promise.all([
    fetch(url),
    upload(shopper),
    shopper.call(getAccount, { params: { uid: shopper.uid } }),
    savePhoto(shopper, ''),
    fetch(`${server.url}/healthz`),
  ]).finally(seaweed.thaw);
  expect(answers.map(({ status }) => status)).toEqual([503, 503, 200, 200, 200]);
  expect(answers[0].headers.get('retry-after')).toBe('2');
  expect((await upload(shopper)).status).toBe(200);

  // The photo that could not be removed is not forgotten.
  server.advanceClock(25 * 3_600_000);
  await server.runDueJobs();
  expect((await fetch(url)).status).toBe(404);

  await seaweed.stop();
  expect([(await fetch(url)).status, (await upload(shopper)).status]).toEqual([503, 503]);
});
