import { posix } from 'node:path';
import { format } from 'numfmt';
import { tooMany, UnusableFile } from '../limits';
import {
  damagedWorkbook,
  MAX_PARTS,
  readXml,
  richText,
  type WorkbookParts,
} from './workbook-parts';

// A real workbook within the other limits stays far below these. Excel allows 255 in a format.
const MAX_STRINGS = 5_000_000;
const MAX_STYLES = 100_000;
const MAX_FORMATS = 1000;
const MAX_FORMAT_LENGTH = 1000;

export type Workbook = Awaited<ReturnType<typeof readWorkbook>>;

/** The visible sheets, and what their cells refer to. */
export async function readWorkbook(parts: WorkbookParts) {
  const rootLinks = parts.has('_rels/.rels') ? await readLinks(parts, '') : [];
  const main = rootLinks.find(({ kind }) => kind === 'officeDocument')?.part;
  if (!main?.endsWith('.xml') || /^(word|ppt)\//.test(main)) {
    throw new UnusableFile('is not an XLSX workbook: save the sheet as XLSX or CSV');
  }
  const links = await readLinks(parts, main);
  const partOf = (wanted: string) => links.find(({ kind }) => kind === wanted)?.part;

  const sheetParts = new Map(
    links.filter(({ kind }) => kind === 'worksheet').map(({ id, part }) => [id, part]),
  );
  const sheets: { name: string; part: string }[] = [];
  let system: DateSystem = 1900;
  await readXml(parts.text(main), {
    open(name, attributes) {
      if (name === 'workbookPr' && /1|true/.test(attributes.date1904 ?? '')) system = 1904;
      if (name !== 'sheet' || /hidden/i.test(attributes.state ?? '')) return;
      const linkId = Object.entries(attributes).find(([key]) => key.endsWith(':id'))?.[1];
      const part = sheetParts.get(linkId ?? '');
      if (part === undefined) return;
      // Or one large part could be read thousands of times.
      if (sheets.some((sheet) => sheet.part === part)) throw damagedWorkbook();
      sheets.push({ name: attributes.name ?? '', part });
    },
  });
  const patterns = await readFormats(parts, partOf('styles'));
  const distinct = [...new Set(patterns)];
  if (distinct.length > MAX_FORMATS) throw tooMany(MAX_FORMATS, 'number formats');
  const texts = new Map(distinct.map((pattern) => [pattern, numberText(pattern, system)]));
  const whole = new Set(distinct.filter(showsWholeNumbers));
  return {
    sheets,
    strings: await readStrings(parts, partOf('sharedStrings')),
    numberTexts: patterns.map((pattern) => texts.get(pattern)),
    wholeStyles: patterns.map((pattern) => whole.has(pattern)),
  };
}

async function readLinks(parts: WorkbookParts, from: string) {
  const { dir, base } = posix.parse(from);
  const links: { id: string; kind: string; part: string }[] = [];
  await readXml(parts.text(posix.join(dir, '_rels', `${base}.rels`)), {
    open(name, { Id = '', Type = '', Target = '' }) {
      if (name !== 'Relationship') return;
      const part = posix.resolve('/', dir, Target).slice(1).toLowerCase();
      const count = links.push({ id: Id, kind: posix.basename(Type), part });
      if (count > MAX_PARTS) throw tooMany(MAX_PARTS, 'parts');
    },
  });
  return links;
}

async function readStrings(parts: WorkbookParts, part?: string) {
  const strings: string[] = [];
  if (!part || !parts.has(part)) return strings;
  const runs = richText();
  await readXml(parts.text(part), {
    open: runs.open,
    close(name, text) {
      if (name !== 'si') runs.close(name, text);
      else if (strings.push(runs.take()) > MAX_STRINGS) throw tooMany(MAX_STRINGS, 'shared texts');
    },
  });
  return strings;
}

/** The number format of each cell style. */
async function readFormats(parts: WorkbookParts, part?: string) {
  const patterns: string[] = [];
  if (!part) return patterns;
  const custom = new Map<string, string | undefined>();
  let inCellStyles = false;
  await readXml(parts.text(part), {
    open(name, { numFmtId = '0', formatCode }) {
      if (formatCode && formatCode.length > MAX_FORMAT_LENGTH) {
        throw tooMany(MAX_FORMAT_LENGTH, 'characters in a number format');
      }
      if (name === 'numFmt') custom.set(numFmtId, formatCode);
      if (Math.max(custom.size, patterns.length) > MAX_STYLES) throw tooMany(MAX_STYLES, 'styles');
      if (name === 'cellXfs') inCellStyles = true;
      if (name !== 'xf' || !inCellStyles) return;
      patterns.push(custom.get(numFmtId) ?? builtInFormat(Number(numFmtId)));
    },
    close(name) {
      if (name === 'cellXfs') inCellStyles = false;
    },
  });
  return patterns;
}

const EPOCH_MS = { 1900: Date.UTC(1899, 11, 30), 1904: Date.UTC(1904, 0, 1) };

type DateSystem = keyof typeof EPOCH_MS;

/** The formats that a workbook names by number alone, as far as they change a cell's meaning. */
function builtInFormat(id: number): string {
  if ([1, 3, 5, 6, 37, 38, 41, 42].includes(id)) return '#,##0';
  if (id === 9 || id === 10) return '0%';
  if (id === 17) return 'mmm-yy';
  if ((id >= 18 && id <= 21) || (id >= 45 && id <= 47)) return 'h:mm';
  const isDay = (id >= 14 && id <= 22) || (id >= 27 && id <= 36) || (id >= 50 && id <= 58);
  return isDay ? 'yyyy-mm-dd' : 'General';
}

/** A format without its literal text, padding and colours. */
const codesOf = (pattern: string) => pattern.replace(/"[^"]*"|[\\_*].|\[[^\]]*\]|General/gi, '');

/** A comma after the last digit would show thousands. */
const showsWholeNumbers = (pattern: string) =>
  /^[^.%e/?]*0[^.,%e/?]*$/i.test(codesOf(pattern).split(';')[0] ?? '');

/**
 * How numbers in one format become text. A day is spelled in full, and an amount keeps every digit.
 * Where the format adds meaning (20%, $15, 007, Jan-31), the text is what the sheet shows.
 */
function numberText(pattern: string, system: DateSystem): (value: number) => string {
  const codes = codesOf(pattern);
  // Every digit counts: 12.5% may be shown as 13%.
  if (codes.includes('%')) return (value) => `${Number((value * 100).toPrecision(15))}%`;
  if (/d/i.test(codes)) {
    return (serial) => {
      const instant = new Date(EPOCH_MS[system] + Math.round(serial * 86_400) * 1000);
      return instant.toJSON()?.replace(/(T00:00:00)?\.000Z$/, '') ?? String(serial);
    };
  }
  const symbols = pattern.replaceAll('[$', '[');
  const isShown = /[ymhs]|^0[0 -]+$/i.test(codes) || /[$€£]|USD|EUR|GBP|UGX|TZS/.test(symbols);
  return isShown ? (value) => format(pattern, value, { throws: false }) : String;
}
