import sax from 'sax';
import { FileStoreAway } from './file-store';

/** One page of ListObjectsV2. Anything else is refused, or a backup would take it for no files. */
export function readListing(xml: string) {
  const keys: string[] = [];
  let nextToken: string | undefined;
  let isListing = false;
  let text = '';

  const refuse = () => {
    throw new FileStoreAway('its answer is not a list of files');
  };
  const parser = sax.parser(true);
  parser.onerror = refuse;
  parser.onopentag = () => (text = '');
  parser.ontext = (more) => (text += more);
  parser.onclosetag = (name) => {
    if (name === 'Key') keys.push(text);
    if (name === 'NextContinuationToken') nextToken = text;
    if (name === 'ListBucketResult') isListing = true;
  };
  parser.write(xml).close();
  if (!isListing) refuse();
  return { keys, nextToken };
}
