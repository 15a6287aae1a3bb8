import { isAscii } from 'node:buffer';
import { createReadStream } from 'node:fs';
import { open, stat } from 'node:fs/promises';
import { analyse, type Match } from 'chardet';
import iconv from 'iconv-lite';
import { NO_CHOICES } from '../choices';
import type { ReadRows } from '../source-row';
import { csvLines, csvRowCounts, csvSeparator } from './csv';
import type { Reading } from './header/sheet-header';
import { openJson } from './json';
import { MAX_FILE_BYTES, UnusableFile } from './limits';
import { assertRowLimit, sheetRows } from './sheet-rows';
import { openWorkbook } from './xlsx/open-workbook';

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
export async function openSource(
  path: string,
  reading: Reading = { choices: NO_CHOICES },
): Promise<ReadRows> {
  const head = await readHead(path).catch((error: NodeJS.ErrnoException) => {
    if (error instanceof UnusableFile) throw error;
    const fault = error.code === 'ENOENT' ? 'was not found' : `cannot be read (${error.code})`;
    throw new UnusableFile(`${path} ${fault}`);
  });
  const refusal = REFUSALS.find(([start]) => start.test(head));
  if (refusal) throw new UnusableFile(refusal[1]);
  return /^PK[^ -~]{2}/.test(head) ? openWorkbook(path, reading) : openText(path, reading);
}

/** What spreadsheets here save. Left to choose among all, chardet reads "Crème" as Czech. */
async function encodingOf(path: string) {
  // A sample, because chardet takes 0.4 s a megabyte. The only accent may be in the last row.
  let sample = Buffer.alloc(0);
  for await (sample of createReadStream(path)) if (!isAscii(sample)) break;
  const isUnicode = ({ name, confidence }: Match) => name.startsWith('UTF') && confidence > 15;
  return analyse(sample).find(isUnicode)?.name ?? (isAscii(sample) ? 'UTF-8' : 'windows-1252');
}

async function openText(path: string, reading: Reading): Promise<ReadRows> {
  const encoding = await encodingOf(path);
  async function* text(): AsyncGenerator<string> {
    const decoder = iconv.getDecoder(encoding);
    for await (const bytes of createReadStream(path)) yield decoder.write(bytes as Buffer);
    yield decoder.end() ?? '';
  }
  let head = '';
  for await (head of text()) break;

  // One stray NUL costs only its row.
  if (head.split('\0').length - 1 > head.length / 50) {
    throw new UnusableFile(`is not ${FORMATS}: if it is a sheet, save it as "CSV UTF-8"`);
  }
  if (/^\s*(\/\/.*[\r\n]|```\w*)\s*[[{]/.test(head)) {
    throw new UnusableFile('has a comment or a code fence above its JSON: remove it');
  }

  // A sheet's title may start with a bracket too: "[Draft] January offers".
  const isJson = /^\s*(\{\s*("|\}|$)|\[\s*([[\]{"\d-]|null|$))/.test(head);
  return (isJson ? openJson : openCsv)(text, head, reading);
}

async function openCsv(
  text: () => AsyncIterable<string>,
  head: string,
  reading: Reading,
): Promise<ReadRows> {
  const separator = csvSeparator(head, reading.choices);
  const lines = () => csvLines(text(), head, separator);
  await assertRowLimit(csvRowCounts(text(), separator), lines, reading);
  return () => sheetRows(lines(), reading);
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
