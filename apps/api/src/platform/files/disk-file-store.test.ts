import { statSync } from 'node:fs';
import { open } from 'node:fs/promises';
import { join } from 'node:path';
import { scratchFolder } from '@synchronia/testing';
import { diskFileStore } from './disk-file-store';

const CONTENT = Buffer.from('a picture');
let root, sync;

beforeEach(async () => {
  root = scratchFolder();
  const handle = await open(root);
  await handle.close();
  sync = jest.spyOn(Object.getPrototypeOf(handle), 'sync');
});
afterEach(() => sync.mockRestore());

function failOnFolders(code) {
  sync.mockImplementation(async function () {
    if ((await this.stat()).isDirectory()) throw Object.assign(new Error(code), { code });
  });
}

test('a file is stored only once it and every folder that leads to it are synced', async () => {
  const synced = [];
  sync.mockImplementation(async function () {
    synced.push((await this.stat()).ino);
  });
  await diskFileStore(root).put('people/1/photo.webp', CONTENT);
  const paths = ['people/1/photo.webp', 'people/1', 'people', '.'];
  expect(synced).toEqual(paths.map((path) => statSync(join(root, path)).ino));
});

test('a mount that syncs no folders still takes files, and a failing disk does not', async () => {
  const store = diskFileStore(root);
  failOnFolders('EINVAL');
  await store.put('photo.webp', CONTENT);
  expect(await store.get('photo.webp')).toEqual(CONTENT);
  failOnFolders('EIO');
  await expect(store.put('other.webp', CONTENT)).rejects.toThrow('EIO');
});

test('a folder can be removed while files are being put in it, and neither fails', async () => {
  const files = diskFileStore(root);
  for (let round = 0; round < 30; round++) {
    const put = (name) => files.put(`people/1/${name}.webp`, CONTENT);
    await put('first');
    await Promise.all([files.remove('people/1'), put('a'), put('b').then(() => put('c'))]);
    expect(await files.get('people/1/first.webp')).toBeUndefined();
  }
});
