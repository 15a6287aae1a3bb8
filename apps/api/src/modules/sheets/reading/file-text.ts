import { isUtf8 } from 'node:buffer';
import { createReadStream } from 'node:fs';
// Node 20's own decoder takes Windows-1252 for Latin-1, which loses curly quotes and dashes.
import iconv from 'iconv-lite';
import { UnusableFile } from './unusable-file';

export type Encoding = 'utf-8' | `utf-${16 | 32}${'le' | 'be'}` | (typeof OLD_ENCODINGS)[number];

/** What Excel writes as "CSV", "CSV (Macintosh)" and "CSV (MS-DOS)". */
const OLD_ENCODINGS = ['windows-1252', 'macintosh', 'cp850'] as const;
const UNLIKELY_CHARACTER = /[^\s -~àáâãäçèéêëíîïñóôöùúûüÉ‘’“”–—…•€£°×½®™©]/;

const WIDE_STARTS: [RegExp, Encoding][] = [
  [/^(\xff\xfe\0\0|([^\0]\0\0\0){4})/, 'utf-32le'],
  [/^(\0\0\xfe\xff|(\0\0\0[^\0]){4})/, 'utf-32be'],
  [/^(\xff\xfe|([^\0]\0){4})/, 'utf-16le'],
  [/^(\xfe\xff|(\0[^\0]){4})/, 'utf-16be'],
];

/** The file's text, piece by piece and without a byte order mark. */
export async function* fileText(path: string, encoding: Encoding): AsyncGenerator<string> {
  const decoder = iconv.getDecoder(encoding);
  for await (const bytes of createReadStream(path)) yield decoder.write(bytes as Buffer);
  yield decoder.end() ?? '';
}

/** `head` is the file's first bytes as Latin-1. */
export async function judgeEncoding(
  path: string,
  head: string,
): Promise<{ encoding: Encoding; isGuess?: boolean }> {
  const wide = WIDE_STARTS.find(([start]) => start.test(head));
  if (wide) return { encoding: wide[1] };
  // One stray NUL costs only its row.
  const controlCount = Buffer.from(head, 'latin1').filter((byte) => byte < 9).length;
  if (controlCount > head.length / 50)
    throw new UnusableFile('is not a CSV, TSV, XLSX or JSON file');

  const { hasUtf8, otherBytes } = await surveyBytes(path);
  if (!otherBytes.length) return { encoding: 'utf-8' };
  if (hasUtf8) throw new UnusableFile('mixes UTF-8 with another encoding: save it as "CSV UTF-8"');
  const isLikely = (name: Encoding) => !UNLIKELY_CHARACTER.test(iconv.decode(otherBytes, name));
  const likely = OLD_ENCODINGS.find(isLikely);
  return { encoding: likely ?? 'windows-1252', isGuess: likely !== 'windows-1252' };
}

/** Looks at the whole file, because its only accent may be in the last row. */
async function surveyBytes(path: string) {
  const otherBytes = new Set<number>();
  let hasUtf8 = false;
  let unfinished = Buffer.alloc(0);

  function survey(bytes: Buffer) {
    const isValid = isUtf8(bytes);
    if (isValid && hasUtf8) return;
    for (const [run] of bytes.toString('latin1').matchAll(/[\x80-\xff]+/g)) {
      const runBytes = Buffer.from(run, 'latin1');
      // A lone pair such as É” is valid UTF-8 by chance, so only its usual first bytes count.
      if (isUtf8(runBytes)) hasUtf8 ||= /^[\xc2-\xc5\xe2\xef\xf0]/.test(run);
      else for (const byte of runBytes) otherBytes.add(byte);
    }
  }

  for await (const piece of createReadStream(path)) {
    const bytes = Buffer.concat([unfinished, piece as Buffer]);
    const lastStart = bytes.findLastIndex((byte) => byte < 0x80 || byte >= 0xc0);
    const end = lastStart < bytes.length - 4 ? bytes.length : Math.max(lastStart, 0);
    survey(bytes.subarray(0, end));
    unfinished = bytes.subarray(end);
  }
  survey(unfinished);
  return { hasUtf8, otherBytes: Buffer.from([...otherBytes]) };
}
