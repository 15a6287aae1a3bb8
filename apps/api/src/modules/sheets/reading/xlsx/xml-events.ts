import sax from 'sax';
import { MAX_ROW_LENGTH } from '../unusable-file';
import { damagedWorkbook, overlongText } from './workbook-parts';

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
