import { readdir, readFile } from 'node:fs/promises';
import { request as httpRequest } from 'node:http';
import { join } from 'node:path';
import { editProfile, limits, uploadPhoto } from '@synchronia/domain';
import { describeWithOutsideData, outsideData } from '@synchronia/testing';
import sharp from 'sharp';
import { addShopper } from '../../../testing/shoppers';
import { useTestServer } from '../../../testing/test-server';
import { addPhoto } from './profile-photos';

const server = useTestServer();
let shopper;
beforeEach(async () => void (shopper = await addShopper(server)));

const square = (background = 'teal', side = 8) =>
  sharp({ create: { width: side, height: side, channels: 3, background } });
const upload = (file, { filename = 'me.jpg', as = shopper, uid = as.uid } = {}) =>
  as.call(uploadPhoto, { params: { uid, filename }, file });
const uploadSquare = async (colour, options) =>
  (await upload(await square(colour).png().toBuffer(), options)).body;
const save = (profileimage) =>
  shopper.call(editProfile, {
    params: { id: shopper._id },
    body: { username: 'Wanjiru', profession: 'Chef', about: 'Hello', profileimage },
  });
const download = async (url) => Buffer.from(await (await fetch(url)).arrayBuffer());
const storedFiles = () =>
  readdir(join(server.services.settings.dataDir, 'files/UserProfiles', shopper.uid));

describeWithOutsideData('real photos', () => {
  const original = (name) => readFile(outsideData(`photos/${name}`));
  const stored = async (name) => download((await upload(await original(name))).body.url);

  test('one stored on its side comes out upright', async () => {
    const pixels = async (name) =>
      sharp(await stored(name))
        .greyscale()
        .raw()
        .toBuffer({ resolveWithObject: true });
    const [turned, upright] = [await pixels('exif-rotated.jpg'), await pixels('upright.jpg')];
    expect(turned.info).toEqual(upright.info);
    const difference = turned.data.reduce((sum, at, i) => sum + Math.abs(at - upright.data[i]), 0);
    expect(difference / turned.data.length).toBeLessThan(8);
  });

  test('the GPS position goes, with all other metadata', async () => {
    expect(await sharp(await original('with-gps.jpg')).metadata()).toHaveProperty('exif');
    const { exif, xmp, iptc, width } = await sharp(await stored('with-gps.jpg')).metadata();
    expect({ exif, xmp, iptc, width }).toEqual({ width: 512 });
  });

  test('a HEIF becomes a picture that a browser can show, and half of one is refused', async () => {
    const heif = await original('small.heif');
    expect((await upload(heif.subarray(0, heif.length / 2))).body.message).toMatch(/^This file is/);
    const picture = sharp(await stored('small.heif'));
    expect(await picture.metadata()).toMatchObject({ format: 'webp', width: 512 });
    expect((await picture.stats()).entropy).toBeGreaterThan(3);
  });
});

test.each(['jpeg', 'png', 'webp', 'avif', 'gif'])('%s is known by its content', async (format) => {
  const file = await square().toFormat(format).toBuffer();
  const { body } = await upload(new Blob([file], { type: 'application/json' }));
  expect(body.url).toContain(`/UserProfiles/${shopper.uid}/me-${body.public_Id}.webp`);
});

test('what is not a whole picture within the limits is refused with its cause', async () => {
  const svg = '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"><script/></svg>';
  const jpeg = await square('teal', 400).jpeg().toBuffer();
  const vast = Buffer.from(jpeg);
  // The frame header's height and width.
  vast.writeUInt32BE(8000 * 2 ** 16 + 8000, vast.indexOf('ffc0', 0, 'hex') + 5);

  for (const [file, status, cause] of [
    [svg, 415, 'is not a JPEG'],
    [`GIF89a${svg}`, 415, 'is not a JPEG'],
    [await square().tiff().toBuffer(), 415, 'is not a JPEG'],
    [jpeg.subarray(0, -300), 400, 'is damaged'],
    [vast, 413, '60 megapixels'],
  ]) {
    const { body, ...answer } = await upload(file);
    expect([answer.status, body.message]).toEqual([status, expect.stringContaining(cause)]);
  }
  await expect(storedFiles()).rejects.toMatchObject({ code: 'ENOENT' });
});

test('a file past 15 MB is refused before any of it is sent', async () => {
  const headers = {
    authorization: `Bearer ${shopper.token}`,
    'content-length': limits.photoBytes + 1,
  };
  const url = `${server.url}/api/v1/files/UserProfiles/${shopper.uid}/big.jpg`;
  const response = await new Promise((resolve) =>
    httpRequest(url, { method: 'PUT', headers }, resolve).flushHeaders(),
  );
  expect([response.statusCode, String(await response.toArray())]).toEqual([
    413,
    expect.stringContaining('15 MB'),
  ]);
});

test("a file's name cannot leave its folder, and the folder must be the caller's", async () => {
  for (const filename of ['../../x.png', '%', '<b>🥭.svg']) await uploadSquare('red', { filename });
  expect(await storedFiles()).toEqual(Array(3).fill(expect.stringMatching(/^[\w-]+\.webp$/)));
  expect((await uploadSquare('red', { uid: 'someone-else' })).code).toBe('forbidden');
});

test('a replaced photo has a new address under the same name, and the old one goes', async () => {
  const first = await uploadSquare('red');
  await save(first.url);
  const second = await uploadSquare('blue');
  expect((await save(second)).body.data.profileimage).toBe(second.url);
  expect([(await fetch(first.url)).status, (await fetch(second.url)).status]).toEqual([404, 200]);

  for (const unchanged of [second.url, undefined]) {
    expect((await save(unchanged)).body.data.profileimage).toBe(second.url);
  }
  expect((await save('')).body.data.profileimage).toBe('');
  expect(await storedFiles()).toEqual([]);
});

test("a profile can show only its owner's uploads", async () => {
  const theirs = await uploadSquare('red', { as: await addShopper(server) });
  const elsewhere = (await uploadSquare('red')).url.replace(server.url, 'https://other.example');
  for (const photo of [theirs.url, elsewhere, 'javascript:alert(1)', 5, { url: 5 }]) {
    expect(Object.keys((await save(photo)).body.fields)).toEqual(['profileimage']);
  }
});

test('unsaved uploads are kept to five, for a day, and the saved one stays', async () => {
  const saved = await uploadSquare('red');
  await save(saved.url);
  for (let count = 0; count < 7; count++) await uploadSquare('blue');
  expect(await storedFiles()).toHaveLength(6);

  server.advanceClock(25 * 3_600_000);
  await server.runDueJobs();
  expect(await storedFiles()).toEqual([`me-${saved.public_Id}.webp`]);
});

test.each([
  ['comes back', 1, 0],
  ['stays away', Infinity, 1],
])('a lost answer leaves no row without its file, if the database %s', async (_, losses, kept) => {
  const { store, files } = server.services;
  let isStored = false;
  const put = (...file) => files.put(...file).then(() => (isStored = true));
  const db = server.db.withPlugin({
    transformQuery({ node }) {
      if (isStored && losses === Infinity && node.kind !== 'InsertQueryNode')
        throw new Error('Away');
      return node;
    },
    async transformResult({ result }) {
      if (isStored && losses-- > 0) throw new Error('Away');
      return result;
    },
  });
  const photos = { store: { ...store, db }, files: { ...files, put } };
  const owner = { id: shopper._id, uid: shopper.uid };
  await expect(addPhoto(photos, owner, 'me', await square().png().toBuffer())).rejects.toThrow(
    'Away',
  );

  const rows = server.db.selectFrom('unsavedPhotos').select('key').where('userId', '=', owner.id);
  expect([(await rows.execute()).length, (await storedFiles()).length]).toEqual([kept, kept]);
});
