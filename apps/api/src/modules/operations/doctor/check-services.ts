import { randomBytes, randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { mkdir, stat, statfs } from 'node:fs/promises';
import { join } from 'node:path';
import { createFileStore } from '../../../platform/files/create-file-store';
import { diskFileStore } from '../../../platform/files/disk-file-store';
import type { FileStore } from '../../../platform/files/file-store';
import { outboxFolder, smtpTransport } from '../../../platform/mail/mailer';
import type { Settings } from '../../../platform/settings';
import { askFirebase } from '../../accounts';
import { fail, ok, warn } from './finding';

const LOW_SPACE_MB = 500;
// A store may keep a tiny file in its index, which works while its disks do not.
const TEST_FILE_BYTES = 64 * 1024;

async function roundTrip(files: FileStore) {
  const [key, content] = [`doctor-${randomUUID()}`, randomBytes(TEST_FILE_BYTES)];
  await files.put(key, content);
  const readBack = await files.get(key).finally(() => files.remove(key));
  if (!readBack?.equals(content)) throw new Error('A test file did not come back as written.');
  if (await files.get(key)) throw new Error('A test file was still there after its removal.');
}

export async function checkDataFolder({ dataDir, isPublic }: Settings) {
  await mkdir(dataDir, { recursive: true, mode: 0o700 });
  await roundTrip(diskFileStore(dataDir));
  const { bavail, bsize } = await statfs(dataDir);
  const freeMb = Math.floor((bavail * bsize) / 1e6);
  if (freeMb < LOW_SPACE_MB) return warn(`${dataDir} has only ${freeMb} MB free.`);
  if (isPublic && (await stat(dataDir)).mode & 0o007) {
    return warn(`${dataDir} is open to every user of this machine. Give it mode 700.`);
  }
  return ok(`${dataDir} can be written, and has ${freeMb} MB free.`);
}

export async function checkFiles(settings: Settings) {
  const { s3 } = settings;
  await roundTrip(createFileStore(settings));
  const place = s3 ? `in the bucket ${s3.bucket} at ${s3.endpoint}` : 'on disk';
  return ok(`A test file was written, read and removed ${place}.`);
}

export async function checkMail({ smtpUrl, dataDir, isPublic }: Settings) {
  if (!smtpUrl) {
    const text = `SMTP_URL is not set, so mail is written to ${outboxFolder(dataDir)}`;
    return isPublic ? warn(`${text} and reaches nobody.`) : ok(`${text}.`);
  }
  const { host, username } = new URL(smtpUrl);
  await smtpTransport(smtpUrl).verify();
  return ok(`${host} ${username ? 'accepts the login' : 'answers'}. Nothing was sent.`);
}

export async function checkSignIn({ firebase }: Settings) {
  if (!firebase) return ok('Built in.');
  await askFirebase(firebase);
  return ok(`Firebase answers for the project ${firebase.client.projectId}.`);
}

export const checkWebBuild = (folder: string) =>
  existsSync(join(folder, 'index.html'))
    ? ok(`Built in ${folder}.`)
    : fail(`There is no build in ${folder}. \`npm start\` makes one.`);

const isLoopback = (url: string) => /^(localhost$|\[::1\]$|127\.)/.test(new URL(url).hostname);

/** Set-ups that start, and that an operator would regret in public. */
export function publicRisks(settings: Settings) {
  if (!settings.isPublic) return [ok('Only this machine can reach the server.')];
  const { publicUrl, databaseUrl, s3 } = settings;
  const isHttps = publicUrl.startsWith('https:');
  const risks = [
    isLoopback(publicUrl) && 'PUBLIC_URL names this machine, so mailed links work nowhere else.',
    !isHttps && 'PUBLIC_URL is not https, so passwords and sessions travel unencrypted.',
    isHttps &&
      !settings.trustedProxies.length &&
      "TRUST_PROXY is not set, so all visitors share the proxy's rate limit.",
    settings.demo && 'DEMO is on, so anyone can sign in as a demo user and sees made-up deals.',
    !settings.rateLimit && 'RATE_LIMIT is off, so passwords can be guessed without end.',
    settings.testRuns && 'TEST_RUNS is on, so tests may add made-up shoppers and deals.',
    databaseUrl &&
      !settings.authSecret &&
      'AUTH_SECRET is not set, and several servers must share one.',
    databaseUrl && !s3 && 'Pictures are on disk, so several servers must share that folder.',
    s3?.endpoint.startsWith('http:') &&
      !isLoopback(s3.endpoint) &&
      'S3_ENDPOINT is not https, so keep it on a private network.',
    !(settings.operator.name && settings.operator.email) &&
      'OPERATOR_NAME or PRIVACY_EMAIL is not set, so the privacy notice names nobody to ask.',
    settings.features.includes('backoffice') &&
      !settings.operatorEmail &&
      'OPERATOR_EMAIL is not set, so nobody is told of a new report or application.',
  ].filter((risk) => typeof risk === 'string');
  return risks.length ? risks.map(warn) : [ok('No risky setting was found.')];
}
