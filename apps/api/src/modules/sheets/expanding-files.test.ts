import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { uploadPhoto } from '@synchronia/domain';
import {
  describeWithOutsideData,
  killProcesses,
  outsideData,
  scratchFolder,
} from '@synchronia/testing';
import { runSynchronia, startServerProcess } from '../../testing/command-line';
import { describeOnLinux, memoryRise } from '../../testing/peak-memory';
import { signUpShopper } from '../../testing/shoppers';
import { testEnvironment } from '../../testing/test-environment';
import { resizedHeif, vastPictures } from '../../testing/vast-pictures';
import { TITLE_ROW, workbook } from '../../testing/workbooks';

afterAll(killProcesses);

const REFUSAL_MB = 100;
const cwd = scratchFolder();

describeOnLinux('a server in a process of its own', () => {
  let server, shopper;
  beforeAll(async () => {
    // With the embedded database, it is the server that runs an import.
    server = await startServerProcess(await testEnvironment({ DATABASE_URL: undefined }));
    shopper = await signUpShopper(server);
  });
  afterAll(() => server?.stop());

  const upload = (file) =>
    shopper.call(uploadPhoto, { params: { uid: shopper.uid, filename: 'a.jpg' }, file });
  const expectWithin = async (megabytes, work) =>
    expect(await memoryRise(server.pid, work)).toBeLessThan(megabytes);
  const importing = (name) => runSynchronia(server.env, ['import', name, '--json'], { cwd });
  const refusal = (cause) => ({ status: 413, body: { message: expect.stringContaining(cause) } });

  test('refuses a vast picture of each kind undecoded, as an upload and from a sheet', async () => {
    const pictures = [['strip', vastPictures.png(1_000_000, 60), '30,000 pixels on one side']];
    for (const [name, make] of Object.entries(vastPictures)) {
      pictures.push([name, await make(16_000, 16_000), '60 megapixels']);
    }
    for (const [name, file] of pictures) writeFileSync(join(cwd, name), file);
    writeFileSync(
      join(cwd, 'pictures.csv'),
      `business,lat,lon,category,deal,price,images\nGym,-1.3,36.8,Fitness,A,1,${pictures.map(([name]) => name).join('|')}`,
    );

    await expectWithin(REFUSAL_MB, async () => {
      for (const [, file, cause] of pictures) {
        expect(await upload(file)).toMatchObject(refusal(cause));
      }
      const { warnings } = JSON.parse((await importing('pictures.csv')).stdout);
      expect(warnings.map(({ reason }) => reason)).toEqual(
        pictures.map(([name, , cause]) => expect.stringMatching(`"${name}" .*${cause}`)),
      );
    });
  });

  describeWithOutsideData('given a real HEIC', () => {
    test('refuses it undecoded when it is vast', async () => {
      const file = resizedHeif(readFileSync(outsideData('photos/small.heif')), 16_000, 16_000);
      await expectWithin(REFUSAL_MB, async () => {
        expect(await upload(file)).toMatchObject(refusal('60 megapixels'));
      });
    });
  });

  test('refuses a workbook that unzips to 210 MB, whether or not its headers say so', async () => {
    const honest = await workbook({ sheet: TITLE_ROW, strings: '<si/>'.repeat(44_000_000) });
    const lying = Buffer.from(honest);
    // The size once unzipped, in the zip's directory.
    lying.writeUInt32LE(100_000, lying.lastIndexOf('xl/strings') - 22);
    for (const [file, cause] of [
      [honest, 'larger than 200 MB once unzipped'],
      [lying, 'unzips to more than it declares'],
    ]) {
      writeFileSync(join(cwd, 'book.xlsx'), file);
      await expectWithin(REFUSAL_MB, async () => {
        const stderr = expect.stringContaining(cause);
        expect(await importing('book.xlsx')).toMatchObject({ exitCode: 2, stderr });
      });
    }
  });

  test('takes four pictures of 60 megapixels at once in the memory of one', async () => {
    // Each is 240 MB once decoded.
    const file = await vastPictures.gif(7745, 7745);
    await expectWithin(450, async () => {
      const answers = await Promise.all([file, file, file, file].map(upload));
      expect(answers.map(({ status }) => status)).toEqual([200, 200, 200, 200]);
    });
  });
});
