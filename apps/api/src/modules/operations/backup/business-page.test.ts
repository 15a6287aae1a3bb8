import {
  editPartnerBusiness,
  getMpesa,
  getPartnerBusiness,
  setMpesa,
  uploadPartnerPicture,
} from '@synchronia/domain';
import { scratchFolder } from '@synchronia/testing';
import { runCommand } from '../../../testing/in-process-command';
import { square } from '../../../testing/picture-host';
import { signInStaff } from '../../../testing/staff';
import { addBusiness } from '../../../testing/stock';
import { useTestServer } from '../../../testing/test-server';

const [source, target] = [useTestServer(), useTestServer()];
const folder = scratchFolder();

test("a business's cover and M-Pesa details come back from a backup", async () => {
  const { id } = await addBusiness(source.db);
  const owner = await signInStaff(source, id);
  const upload = await owner.call(uploadPartnerPicture, {
    params: { kind: 'covers' },
    file: await square('red'),
  });
  await owner.call(editPartnerBusiness, { body: { cover: upload.body.url } });
  await owner.call(setMpesa, { body: { kind: 'till', number: '11111' } });
  expect((await runCommand(source, folder, 'backup', 'a.zip')).exitCode).toBe(0);
  expect((await runCommand(target, folder, 'restore', 'a.zip')).exitCode).toBe(0);

  const restored = await signInStaff(target, id);
  const { coverSrcset } = (await restored.call(getPartnerBusiness, {})).body.business;
  const files = await Promise.all(coverSrcset.split(', ').map((it) => fetch(it.split(' ')[0])));
  expect(files.map(({ url, status }) => [url.startsWith(target.url), status])).toEqual([
    [true, 200],
    [true, 200],
  ]);
  await restored.call(setMpesa, { body: { kind: 'till', number: '22222' } });
  const { changes } = (await restored.call(getMpesa, {})).body;
  expect(changes.map(({ mpesa }) => mpesa.number)).toEqual(['22222', '11111']);
});
