import { PassThrough, Readable } from 'node:stream';
import { ZipFile } from 'yazl';
import type { Sheet } from './sheet';
import { WORKBOOK_PARTS, WORKSHEET_PATH, XML_DECLARATION } from './workbook-parts';
import { worksheetXml } from './worksheet-xml';

/** The sheet as an XLSX workbook, zipped as its rows arrive. */
export function xlsxBytes(sheet: Sheet): Readable {
  const zip = new ZipFile();
  const bytes = zip.outputStream.pipe(new PassThrough());
  const worksheet = Readable.from(worksheetXml(sheet), { objectMode: false });
  // The zip passes on no error of what it reads, and would wait for ever.
  for (const source of [zip, worksheet]) source.on('error', (error: Error) => bytes.destroy(error));

  for (const [path, xml] of Object.entries(WORKBOOK_PARTS)) {
    zip.addBuffer(Buffer.from(XML_DECLARATION + xml), path);
  }
  zip.addReadStream(worksheet, WORKSHEET_PATH);
  zip.end();
  return bytes;
}
