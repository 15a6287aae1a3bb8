import { editPartnerBusiness, uploadPartnerPicture } from '@synchronia/domain';
import sharp from 'sharp';
import { addPartner } from '../../../testing/partners';
import { addDeal } from '../../../testing/stock';
import { useTestServer } from '../../../testing/test-server';
import { inImportTurn } from '../importing/import-turn';
import { smallPictureKey } from './stored-pictures';
import { removeUnusedUploads } from './uploads';

const DAY_MS = 24 * 3_600_000;
const server = useTestServer();

async function upload(partner, background, kind = 'deals') {
  const create = { width: 8, height: 8, channels: 3, background };
  const file = await sharp({ create }).png().toBuffer();
  const { body } = await partner.call(uploadPartnerPicture, { params: { kind }, file });
  return body.url.split('/files/')[1];
}

async function stored() {
  const keys = [];
  for await (const key of server.services.files.list()) keys.push(key);
  return keys.sort();
}

test('an upload goes after a week, unless anything shows it or it was uploaded again', async () => {
  const [partner, other] = [await addPartner(server), await addPartner(server, { name: 'Duka' })];
  const [unused, unusedLogo] = [
    await upload(partner, 'red'),
    await upload(partner, 'red', 'logos'),
  ];
  await partner.call(editPartnerBusiness, {
    body: { logo: await upload(partner, 'tan', 'logos') },
  });
  await addDeal(server.db, partner, { images: JSON.stringify([await upload(partner, 'blue')]) });
  await addDeal(server.db, other, { images: JSON.stringify([await upload(partner, 'pink')]) });
  await Promise.all([upload(partner, 'green'), upload(partner, 'gold')]);
  const all = await stored();

  server.advanceClock(6 * DAY_MS);
  await Promise.all([upload(partner, 'green'), upload(other, 'gold')]);
  await server.runDueJobs();
  server.advanceClock(2 * DAY_MS);
  await inImportTurn(server.services, undefined, () => removeUnusedUploads(server.services));
  expect(await stored()).toEqual(all);

  await server.runDueJobs();
  const left = await stored();
  expect(all.filter((key) => !left.includes(key))).toEqual(
    [unused, smallPictureKey(unused), unusedLogo].sort(),
  );
});

test('a cover stays for as long as its business shows it', async () => {
  const partner = await addPartner(server, { name: 'Jalada' });
  const setCover = (cover) => partner.call(editPartnerBusiness, { body: { cover } });
  const covers = async () => (await stored()).filter((key) => key.startsWith('covers/'));
  async function afterWeeks() {
    for (const days of [8, 2, 2]) {
      server.advanceClock(days * DAY_MS);
      await server.runDueJobs();
    }
    return covers();
  }
  const key = await upload(partner, 'navy', 'covers');
  expect((await setCover(key)).body.business.coverSrcset).toContain(smallPictureKey(key));
  expect(await afterWeeks()).toEqual([smallPictureKey(key), key]);

  for (const foreign of [await upload(partner, 'navy'), 'https://pictures.example/a.jpg'])
    expect((await setCover(foreign)).body.fields.cover).toContain('not one of your uploads');
  await setCover(null);
  expect(await afterWeeks()).toEqual([]);
});
