import { posix } from 'node:path';
import { tooMany, UnusableFile } from '../unusable-file';
import { builtInFormat, type DateSystem, numberText } from './number-text';
import { richText } from './rich-text';
import { damagedWorkbook, MAX_PARTS, type WorkbookParts } from './workbook-parts';
import { readXml } from './xml-events';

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
  return {
    sheets,
    strings: await readStrings(parts, partOf('sharedStrings')),
    numberTexts: patterns.map((pattern) => texts.get(pattern)),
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
