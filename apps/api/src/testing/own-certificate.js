import { execFileSync } from 'node:child_process';

/** A fresh key and a self-signed certificate for 127.0.0.1, both in one PEM text. */
export function ownCertificate() {
  const args = [
    ...['req', '-x509', '-newkey', 'ec', '-pkeyopt', 'ec_paramgen_curve:prime256v1', '-nodes'],
    ...['-subj', '/CN=test', '-addext', 'subjectAltName=IP:127.0.0.1', '-keyout', '-'],
  ];
  return execFileSync('openssl', args, { encoding: 'utf8', stdio: 'pipe' });
}
