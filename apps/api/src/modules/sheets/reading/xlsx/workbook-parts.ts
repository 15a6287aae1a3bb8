import type { Readable } from 'node:stream';
import { promisify } from 'node:util';
import yauzl, { type Entry, type Options, type ZipFile } from 'yauzl';
import { MAX_FILE_BYTES, UnusableFile } from '../unusable-file';

export const MAX_PARTS = 10_000;

const openZip = promisify<string, Options, ZipFile>(yauzl.open);

export const damagedWorkbook = () =>
  new UnusableFile('is a damaged workbook: open it and save it again');

export const overlongText = () => new UnusableFile('has over 1 MB in one cell or tag');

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
