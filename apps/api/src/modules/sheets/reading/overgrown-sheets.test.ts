import { execFile } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { scratchFolder } from '@synchronia/testing';
import { OVERGROWN_SHEETS } from '../../../testing/overgrown-sheets';

const HEAP_MB = 200;
const READ_EACH = `
  const { openSource } = await import('${new URL('open-source.ts', import.meta.url)}');
  for (const path of process.argv.slice(1)) {
    try {
      for await (const row of (await openSource(path))());
      console.log('It was read.');
    } catch (error) {
      console.log(error.message);
    }
  }`;

test(`each overgrown sheet is refused with its limit, by a process with ${HEAP_MB} MB of heap`, async () => {
  const folder = scratchFolder();
  const paths = OVERGROWN_SHEETS.map(([what]) => join(folder, what));
  for (const [what, make] of OVERGROWN_SHEETS) writeFileSync(join(folder, what), await make());

  const flags = [`--max-old-space-size=${HEAP_MB}`, '--import=tsx', '--input-type=module'];
  const { stdout } = await promisify(execFile)(
    process.execPath,
    [...flags, '-e', READ_EACH, ...paths],
    { cwd: fileURLToPath(new URL('../../../..', import.meta.url)), timeout: 100_000 },
  );
  const lines = stdout.split('\n');
  expect(OVERGROWN_SHEETS.map(([what], index) => [what, lines[index]])).toEqual(
    OVERGROWN_SHEETS.map(([what, , cause]) => [what, expect.stringMatching(`^The file.*${cause}`)]),
  );
});
