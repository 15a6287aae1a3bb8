import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { freePort, scratchFolder } from '@synchronia/testing';
import { AwsClient } from 'aws4fetch';
import { startProgram } from './start-program.js';

const [accessKeyId, secretAccessKey] = ['deals', 'mango/season+in=Malindi'];
const PARTS = ['s3', 'master', 'volume', 'filer'];
const PORT_FLAGS = PARTS.flatMap((part) => [`-${part}.port`, `-${part}.port.grpc`]);

/** SeaweedFS on loopback, checking signatures, with one empty bucket. `env` leads a server to it. */
export async function startSeaweed() {
  const folder = scratchFolder();
  const credentials = [{ accessKey: accessKeyId, secretKey: secretAccessKey }];
  const identities = [{ name: 'deals', credentials, actions: ['Admin', 'Read', 'Write', 'List'] }];
  writeFileSync(join(folder, 's3.json'), JSON.stringify({ identities }));

  const ports = await Promise.all(PORT_FLAGS.map(() => freePort()));
  const args = [
    ...['server', '-dir=.', '-ip=127.0.0.1', '-ip.bind=127.0.0.1', '-master.telemetry=false'],
    ...['-master.volumeSizeLimitMB=8', '-volume.max=32', '-volume.minFreeSpace=0'],
    ...['-master.peers=none', '-s3', '-s3.config=s3.json', '-s3.port.iceberg=0'],
    ...['-s3.localSocket=s3.sock', '-filer.localSocket=filer.sock'],
    ...PORT_FLAGS.map((flag, index) => `${flag}=${ports[index]}`),
  ];
  const env = {
    S3_ENDPOINT: `http://127.0.0.1:${ports[0]}`,
    S3_BUCKET: 'pictures',
    S3_ACCESS_KEY_ID: accessKeyId,
    S3_SECRET_ACCESS_KEY: secretAccessKey,
  };

  const client = new AwsClient({ accessKeyId, secretAccessKey, service: 's3', retries: 0 });
  const call = (method, path, body) =>
    client.fetch(`${env.S3_ENDPOINT}/${env.S3_BUCKET}${path}`, { method, body });
  const store = async () => (await call('PUT', '/ready', new Uint8Array(4096))).ok;
  // It answers before it has volumes. The first write asks for them, and can slip into the first
  // one. Later writes then wait 15 seconds for the rest.
  async function canStore() {
    await call('PUT', '');
    return (await store()) && (await store()) && (await call('DELETE', '/ready')).ok;
  }
  const program = await startProgram(process.env.WEED, args, folder, canStore);

  async function stop() {
    await program.stop();
    // No flag moves these.
    PARTS.forEach((part, index) =>
      rmSync(`/tmp/seaweedfs-${part}-grpc-${ports[index * 2 + 1]}.sock`, { force: true }),
    );
  }
  return { ...program, env, stop };
}
