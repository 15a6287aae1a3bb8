import type { Readable } from 'node:stream';
import { promisify } from 'node:util';
import sax from 'sax';
import yauzl, { type Entry, type Options, type ZipFile } from 'yauzl';
import { MAX_FILE_BYTES, MAX_ROW_LENGTH, UnusableFile } from '../limits';

export const MAX_PARTS = 10_000;

const openZip = promisify<string, Options, ZipFile>(yauzl.open);

export const damagedWorkbook = () =>
  new UnusableFile('is a damaged workbook: open it and save it again');

const overlongText = () => new UnusableFile('has over 1 MB in one cell or tag');

export type WorkbookParts = Awaited<ReturnType<typeof openParts>>;

/** The files inside a workbook. yauzl fails one that grows past the size that it declares. */
export async function openParts(path: string) {
  const zip = await openZip(path, { autoClose: false, lazyEntries: true }).catch(() => {
    throw damagedWorkbook();
  });
  const entries = await listEntries(zip).catch((error: unknown) => {
    zip.close();
    throw error;
  });

  return {
    has: (name: string) => entries.has(name.toLowerCase()),
    close: () => zip.close(),

    async *text(name: string): AsyncGenerator<string> {
      const entry = entries.get(name.toLowerCase());
      if (!entry) throw damagedWorkbook();
      const decoder = new TextDecoder('utf-8', { fatal: true });
      try {
        const stream = await promisify<Entry, Readable>(zip.openReadStream.bind(zip))(entry);
        for await (const bytes of stream) yield decoder.decode(bytes as Buffer, { stream: true });
      } catch (error) {
        if (!/too many bytes/.test(String(error))) throw damagedWorkbook();
        throw new UnusableFile('is a damaged workbook, which unzips to more than it declares');
      }
    },
  };
}

function listEntries(zip: ZipFile) {
  return new Promise<Map<string, Entry>>((resolve, reject) => {
    if (zip.entryCount > MAX_PARTS) throw new UnusableFile('is an archive, not an XLSX workbook');
    const entries = new Map<string, Entry>();
    let totalBytes = 0;
    zip.on('entry', (entry: Entry) => {
      entries.set(entry.fileName.toLowerCase(), entry);
      totalBytes += entry.uncompressedSize;
      if (totalBytes <= MAX_FILE_BYTES) return zip.readEntry();
      reject(new UnusableFile(`is larger than ${MAX_FILE_BYTES / 2 ** 20} MB once unzipped`));
    });
    zip.on('end', () => resolve(entries));
    zip.on('error', () => reject(damagedWorkbook()));
    zip.readEntry();
  });
}

export type Attributes = Partial<Record<string, string>>;

export interface XmlListener {
  open?(name: string, attributes: Attributes): void;
  /** `text` is what the element holds, unless it has children. */
  close?(name: string, text: string): void;
}

const MAX_DEPTH = 100;

const withoutPrefix = (name: string) => name.slice(name.indexOf(':') + 1);

/** Tells the listener of each element, and pauses after each piece so that it can be drained. */
export async function* xmlEvents(pieces: AsyncIterable<string>, listener: XmlListener) {
  const parser = sax.parser(true);
  let text = '';
  let depth = 0;
  let lengthSinceTag = 0;
  parser.onerror = () => {
    throw damagedWorkbook();
  };
  parser.ontext = parser.oncdata = (more) => void (text += more);
  parser.onopentag = ({ name, attributes }) => {
    if (++depth > MAX_DEPTH) throw damagedWorkbook();
    text = '';
    lengthSinceTag = 0;
    listener.open?.(withoutPrefix(name), attributes as Attributes);
  };
  parser.onclosetag = (name) => {
    depth--;
    listener.close?.(withoutPrefix(name), text);
  };
  for await (const piece of pieces) {
    if (lengthSinceTag > MAX_ROW_LENGTH) throw overlongText();
    lengthSinceTag += piece.length;
    yield void parser.write(piece);
  }
  parser.close();
}

export async function readXml(pieces: AsyncIterable<string>, listener: XmlListener) {
  const events = xmlEvents(pieces, listener);
  while (!(await events.next()).done);
}

/** Joins the runs of a shared or inline string, without its pronunciation guides. */
export function richText() {
  let joined = '';
  let beforeGuide = '';
  return {
    open(name: string) {
      if (name === 'rPh') beforeGuide = joined;
    },
    close(name: string, text: string) {
      if (name === 't') joined += text;
      if (name === 'rPh') joined = beforeGuide;
      if (joined.length > MAX_ROW_LENGTH) throw overlongText();
    },
    take() {
      const text = unescapeText(joined);
      joined = '';
      return text;
    },
  };
}

/** A workbook spells what XML cannot hold as `_x000D_`. */
export const unescapeText = (text: string) =>
  text.replace(/_x([\da-fA-F]{4})_/g, (_, code: string) => String.fromCharCode(parseInt(code, 16)));
