import { posix } from 'node:path';
import { UnusableFile } from '../unusable-file';
import { builtInFormat, type DateSystem, numberText } from './number-text';
import { richText } from './rich-text';
import type { WorkbookParts } from './workbook-parts';
import { readXml } from './xml-events';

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

  const sheets: { name: string; part: string }[] = [];
  let system: DateSystem = 1900;
  await readXml(parts.text(main), {
    open(name, attributes) {
      if (name === 'workbookPr' && /1|true/.test(attributes.date1904 ?? '')) system = 1904;
      if (name !== 'sheet' || /hidden/i.test(attributes.state ?? '')) return;
      const linkId = Object.entries(attributes).find(([key]) => key.endsWith(':id'))?.[1];
      const link = links.find(({ id, kind }) => id === linkId && kind === 'worksheet');
      if (link) sheets.push({ name: attributes.name ?? '', part: link.part });
    },
  });
  const patterns = await readFormats(parts, partOf('styles'));
  return {
    sheets,
    strings: await readStrings(parts, partOf('sharedStrings')),
    numberTexts: patterns.map((pattern) => numberText(pattern, system)),
  };
}

async function readLinks(parts: WorkbookParts, from: string) {
  const { dir, base } = posix.parse(from);
  const links: { id: string; kind: string; part: string }[] = [];
  await readXml(parts.text(posix.join(dir, '_rels', `${base}.rels`)), {
    open(name, { Id = '', Type = '', Target = '' }) {
      const part = posix.resolve('/', dir, Target).slice(1);
      if (name === 'Relationship') links.push({ id: Id, kind: posix.basename(Type), part });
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
    close: (name, text) => (name === 'si' ? strings.push(runs.take()) : runs.close(name, text)),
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
      if (name === 'numFmt') custom.set(numFmtId, formatCode);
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
