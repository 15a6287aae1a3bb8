import type { Settings } from '../../../platform/services';
import { ok, warn } from './finding';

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
    databaseUrl &&
      !settings.authSecret &&
      'AUTH_SECRET is not set, and several servers must share one.',
    databaseUrl && !s3 && 'Pictures are on disk, so several servers must share that folder.',
    s3?.endpoint.startsWith('http:') &&
      !isLoopback(s3.endpoint) &&
      'S3_ENDPOINT is not https, so keep it on a private network.',
  ].filter((risk) => typeof risk === 'string');
  return risks.length ? risks.map(warn) : [ok('No risky setting was found.')];
}
