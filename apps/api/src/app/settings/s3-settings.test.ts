import { readSettings } from './settings';

const S3 = {
  S3_ENDPOINT: 'http://127.0.0.1:8333/',
  S3_BUCKET: 'pictures',
  S3_ACCESS_KEY_ID: 'deals',
  S3_SECRET_ACCESS_KEY: 'mango/season+',
};

test('S3 is chosen by its own settings, and never by those of AWS', () => {
  const aws = { AWS_ACCESS_KEY_ID: 'a', AWS_SECRET_ACCESS_KEY: 'b', AWS_REGION: 'eu-west-1' };
  expect(readSettings(aws).s3).toBeUndefined();
  expect(readSettings({ ...aws, ...S3 }).s3).toEqual({
    endpoint: 'http://127.0.0.1:8333',
    bucket: 'pictures',
    region: 'us-east-1',
    accessKeyId: 'deals',
    secretAccessKey: 'mango/season+',
  });
});

test.each(Object.keys(S3))('a set without %s is refused by that name', (name) => {
  expect(() => readSettings({ ...S3, [name]: '' })).toThrow(`${name} is needed`);
});

test.each([
  ['S3_ENDPOINT', '127.0.0.1:8333'],
  ['S3_ENDPOINT', 'http://127.0.0.1/pictures'],
  ['S3_ENDPOINT', 'http://deals:mango@127.0.0.1'],
  ['S3_BUCKET', 'pictures/deals'],
  ['S3_REGION', 'Cape Town'],
  ['S3_ACCESS_KEY_ID', 'two words'],
])('%s=%s is refused', (name, value) => {
  expect(() => readSettings({ ...S3, [name]: value })).toThrow(`${name} must be`);
});
