import { open, stat } from 'node:fs/promises';
import type { SourceRow } from '../source-row';
import { csvLines } from './csv-lines';
import { fileText } from './file-text';
import { placeRows } from './place-rows';
import { sheetRows } from './sheet-rows';
import { MAX_FILE_BYTES, UnusableFile } from './unusable-file';

type Format = { start: RegExp } & (
  { rows(path: string): AsyncIterable<SourceRow> } | { refusal: string }
);

const HEAD_BYTES = 4096;
const SAVE_AS_CSV = 'save the sheet as "CSV UTF-8"';

/** The first whose `start` matches the file's first bytes, read as Latin-1, decides. */
const FORMATS: Format[] = [
  { start: /^%PDF/, refusal: 'is a PDF, not a CSV sheet or a JSON list of places' },
  { start: /^(PK[^ -~]{2}|\xd0\xcf)/, refusal: `is a workbook or an archive: ${SAVE_AS_CSV}` },
  { start: /^(\xff\xfe|\xfe\xff)/, refusal: `is UTF-16 text: ${SAVE_AS_CSV}` },
  { start: /\0/, refusal: 'is not a CSV sheet or a JSON list of places' },
  { start: /^(\xef\xbb\xbf)?\s*\{/, refusal: 'is a JSON object, where a list of places is needed' },
  { start: /^(\xef\xbb\xbf)?\s*\[/, rows: (path) => placeRows(fileText(path)) },
];

/** Judges the format by content. Resolves to a function that streams the rows from the top. */
export async function openSource(path: string): Promise<() => AsyncIterable<SourceRow>> {
  const head = await readHead(path).catch((error: NodeJS.ErrnoException) => {
    if (error instanceof UnusableFile) throw error;
    const fault = error.code === 'ENOENT' ? 'was not found' : `cannot be read (${error.code})`;
    throw new UnusableFile(`${path} ${fault}`);
  });
  const format = FORMATS.find(({ start }) => start.test(head));
  if (format && 'refusal' in format) throw new UnusableFile(format.refusal);
  return () => format?.rows(path) ?? sheetRows(csvLines(fileText(path)));
}

async function readHead(path: string): Promise<string> {
  const facts = await stat(path);
  if (!facts.isFile()) throw new UnusableFile(`${path} is a folder, a pipe or a device`);
  if (facts.size > MAX_FILE_BYTES) {
    throw new UnusableFile(`is larger than ${MAX_FILE_BYTES / 2 ** 20} MB`);
  }
  const file = await open(path);
  const { buffer, bytesRead } = await file
    .read(Buffer.alloc(HEAD_BYTES))
    .finally(() => file.close());
  return buffer.toString('latin1', 0, bytesRead);
}
