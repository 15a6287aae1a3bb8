import type { CommandContext } from '../../../platform/doors';
import { writeWholeFile } from '../../../platform/terminal/write-whole-file';
import { describeContents } from './describe-contents';
import { openArchive } from './open-archive';
import { takeSnapshot } from './take-snapshot';
import { writeArchive } from './write-archive';

/** The archive gets its name only once it is on disk and has been read back. */
export async function backUp(
  { terminal, services, signal }: CommandContext,
  file: string,
  { force }: { force?: boolean },
) {
  const contents = await writeWholeFile({ cwd: terminal.cwd, file, force }, async (draft) => {
    await writeArchive(draft, signal, async (add) => takeSnapshot(await services(), add));
    const { manifest, close } = await openArchive(draft, signal);
    close();
    return describeContents(manifest);
  });
  terminal.out(`Backed up ${contents} to ${file}.\n`);
}
