import { open, stat } from 'node:fs/promises';
import type { SourceRow } from '../source-row';
import { csvLines, csvSeparator } from './csv-lines';
import { csvRowCounts } from './csv-row-counts';
import { fileText, judgeEncoding } from './file-text';
import { openJson } from './json/open-json';
import { assertRowLimit } from './row-limit';
import { sheetRows } from './sheet-rows';
import { MAX_FILE_BYTES, UnusableFile } from './unusable-file';
import { openWorkbook } from './xlsx/open-workbook';

/** Streams a file's rows from the top, as often as it is called. */
export type ReadRows = () => AsyncIterable<SourceRow>;

const HEAD_BYTES = 4096;
const FORMATS = 'a CSV, TSV, XLSX or JSON file';
const SAVE_AGAIN = 'save it as XLSX or CSV';

/** By the file's first bytes, read as Latin-1. */
const REFUSALS: [RegExp, string][] = [
  [/^%PDF/, `is a PDF, not ${FORMATS}`],
  [/^\xd0\xcf.\xe0/, `is an old Excel workbook, or has a password: ${SAVE_AGAIN}, with none`],
  [/^(\x89PNG|\xff\xd8\xff|GIF8)/, `is a picture, not ${FORMATS}`],
  [/^(.\x8b|Rar!|7z\xbc)/, 'is compressed: unpack it first'],
  [/^(\xef\xbb\xbf)?\s*<[?!a-z]/i, `is a web page or XML: ${SAVE_AGAIN}`],
];

/** Judges the format by content. */
export async function openSource(path: string): Promise<ReadRows> {
  const head = await readHead(path).catch((error: NodeJS.ErrnoException) => {
    if (error instanceof UnusableFile) throw error;
    const fault = error.code === 'ENOENT' ? 'was not found' : `cannot be read (${error.code})`;
    throw new UnusableFile(`${path} ${fault}`);
  });
  const refusal = REFUSALS.find(([start]) => start.test(head));
  if (refusal) throw new UnusableFile(refusal[1]);
  return /^PK[^ -~]{2}/.test(head) ? openWorkbook(path) : openText(path, head);
}

async function openText(path: string, headBytes: string): Promise<ReadRows> {
  const { encoding, isGuess } = await judgeEncoding(path, headBytes);
  const text = () => fileText(path, encoding);
  let head = '';
  for await (head of text()) break;

  if (/^\s*(\/\/.*[\r\n]|```\w*)\s*[[{]/.test(head)) {
    throw new UnusableFile('has a comment or a code fence above its JSON: remove it');
  }

  // A sheet's title may start with a bracket too: "[Draft] January offers".
  const isJson = /^\s*(\{\s*("|\}|$)|\[\s*([[\]{"\d-]|null|$))/.test(head);
  const readRows = await (isJson ? openJson : openCsv)(text, head);
  return async function* () {
    if (isGuess) {
      const warning = `the file's encoding is unclear, and was taken as ${encoding}: check its accents, or save it as "CSV UTF-8"`;
      yield { row: 1, warning };
    }
    yield* readRows();
  };
}

async function openCsv(text: () => AsyncIterable<string>, head: string): Promise<ReadRows> {
  const lines = () => csvLines(text(), head);
  await assertRowLimit(csvRowCounts(text(), csvSeparator(head)), lines);
  return () => sheetRows(lines());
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
