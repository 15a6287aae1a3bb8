import { createReadStream } from 'node:fs';
import { UnusableFile } from './unusable-file';

/** The file's text, piece by piece and without a byte order mark. */
export async function* fileText(path: string): AsyncGenerator<string> {
  // Fatal, because a wrong guess at the encoding would store every accent as a question mark.
  const decoder = new TextDecoder('utf-8', { fatal: true });
  const decode = (bytes?: Buffer) => {
    try {
      return decoder.decode(bytes, { stream: bytes !== undefined });
    } catch {
      throw new UnusableFile('is not UTF-8 text: save it as "CSV UTF-8"');
    }
  };
  for await (const bytes of createReadStream(path)) yield decode(bytes as Buffer);
  yield decode();
}
