import { OperatorError } from '../../platform/errors';
import type { SettingReader } from './setting-reader';

const matching = (pattern: RegExp) => (value: string) => (pattern.test(value) ? value : undefined);

/** Undefined when no `S3_` setting is given. Half a set stops the start: nothing is guessed. */
export function readS3(read: SettingReader) {
  const endpoint = read.parsed(
    'S3_ENDPOINT',
    'an http or https address with no path or password',
    (value) =>
      /^https?:\/\/[^/?#@]+\/?$/.test(value) && URL.canParse(value)
        ? new URL(value).origin
        : undefined,
  );
  const bucket = read.parsed(
    'S3_BUCKET',
    "a bucket's name, such as deal-pictures",
    matching(/^[a-z\d][\w.-]{2,62}$/i),
  );
  const region = read.parsed('S3_REGION', 'a region, such as af-south-1', matching(/^[\w-]+$/));
  const accessKeyId = read.parsed(
    'S3_ACCESS_KEY_ID',
    "a key's id, with no spaces",
    matching(/^[!-~]+$/),
  );
  const secretAccessKey = read.text('S3_SECRET_ACCESS_KEY');

  if (!endpoint && !bucket && !region && !accessKeyId && !secretAccessKey) return undefined;
  return {
    endpoint: required('S3_ENDPOINT', endpoint),
    bucket: required('S3_BUCKET', bucket),
    region: region ?? 'us-east-1',
    accessKeyId: required('S3_ACCESS_KEY_ID', accessKeyId),
    secretAccessKey: required('S3_SECRET_ACCESS_KEY', secretAccessKey),
  };
}

function required(name: string, value: string | undefined) {
  if (value) return value;
  throw new OperatorError(`The setting ${name} is needed, because another S3_ setting is given.`);
}
