import {
  createDecipheriv,
  createECDH,
  createPublicKey,
  hkdfSync,
  randomBytes,
  randomUUID,
  verify,
} from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { savePushSubscription } from '@synchronia/domain';
import { notify } from '../modules/notifications';
import { PUSH_JOB } from '../modules/notifications/push/queue';
import { postPush } from '../platform/push/push-services';

const derive = (secret, salt, info, length) =>
  Buffer.from(hkdfSync('sha256', secret, salt, info, length));

/** RFC 8291, as a browser does it, and with none of the sender's library. */
function decrypt(body, { ecdh, auth }) {
  const [salt, senderKey] = [body.subarray(0, 16), body.subarray(21, 21 + body[20])];
  const record = body.subarray(21 + senderKey.length);
  const info = Buffer.concat([Buffer.from('WebPush: info\0'), ecdh.getPublicKey(), senderKey]);
  const secret = derive(ecdh.computeSecret(senderKey), auth, info, 32);
  const decipher = createDecipheriv(
    'aes-128-gcm',
    derive(secret, salt, 'Content-Encoding: aes128gcm\0', 16),
    derive(secret, salt, 'Content-Encoding: nonce\0', 12),
  ).setAuthTag(record.subarray(-16));
  const padded = Buffer.concat([decipher.update(record.subarray(0, -16)), decipher.final()]);
  return padded.subarray(0, padded.lastIndexOf(2)).toString();
}

/** RFC 8292. Undefined unless the token is signed by the key that comes with it, for this service. */
function readVapid(authorization, audience) {
  const [, head, claims, signature, key] =
    /^vapid t=([\w-]+)\.([\w-]+)\.([\w-]+), k=([\w-]+)$/.exec(authorization) ?? [];
  if (!key) return undefined;
  const point = Buffer.from(key, 'base64url');
  const [x, y] = [1, 33].map((at) => point.subarray(at, at + 32).toString('base64url'));
  const signer = createPublicKey({ format: 'jwk', key: { kty: 'EC', crv: 'P-256', x, y } });
  const isSigned = verify(
    'sha256',
    Buffer.from(`${head}.${claims}`),
    { key: signer, dsaEncoding: 'ieee-p1363' },
    Buffer.from(signature, 'base64url'),
  );
  const { aud, exp, sub } = JSON.parse(Buffer.from(claims, 'base64url').toString());
  const hoursLeft = (exp - Date.now() / 1000) / 3600;
  return isSigned && aud === audience && hoursLeft > 0 && hoursLeft <= 24
    ? { key, subject: sub }
    : undefined;
}

/** A push service on loopback, which these test servers then accept and send to. */
export async function startPushService(...servers) {
  const devices = new Map();
  const listener = createServer(async (request, response) => {
    const [device, body] = [devices.get(request.url), await buffer(request)];
    const vapid = readVapid(request.headers.authorization, url);
    if (!device || !vapid) return void response.writeHead(device ? 401 : 404).end();
    if (body.length > 4096) return void response.writeHead(413).end();
    device.tries++;
    const answer = device.answers.shift();
    if (answer === 'hang') return;
    if (answer) return void response.writeHead(...answer).end();
    const text = decrypt(body, device);
    device.got.push({ ...JSON.parse(text), text, vapid, headers: request.headers });
    response.writeHead(201).end();
  });
  await once(listener.listen(0, '127.0.0.1'), 'listening');
  const url = `http://127.0.0.1:${listener.address().port}`;

  const isOurs = (endpoint) => endpoint.startsWith(`${url}/`);
  for (const { services } of servers) {
    const { accepts, post } = services.push;
    services.push.accepts = (endpoint) => isOurs(endpoint) || accepts(endpoint);
    services.push.post = (request, signal) =>
      (isOurs(request.endpoint) ? postPush() : post)(request, signal);
  }

  /** `got` is what it decrypted. Each of `answers`, `[status, headers]` or `'hang'`, meets one try. */
  function newDevice() {
    const [path, ecdh, auth] = [`/${randomUUID()}`, createECDH('prime256v1'), randomBytes(16)];
    const keys = { p256dh: ecdh.generateKeys('base64url'), auth: auth.toString('base64url') };
    const subscription = { endpoint: url + path, expirationTime: null, keys };
    devices.set(path, { ecdh, auth, subscription, got: [], answers: [], tries: 0 });
    return devices.get(path);
  }

  return {
    newDevice,
    async subscribe(shopper, device = newDevice()) {
      const { status } = await shopper.call(savePushSubscription, { body: device.subscription });
      expect(status).toBe(200);
      return device;
    },
    stop: () => listener.close().closeAllConnections(),
  };
}

/** Notifies them of something that is pushed at once. */
export const tell = ({ services }, shoppers, kind = 'friend-request') =>
  notify(
    services.store,
    kind,
    shoppers.map(({ _id }) => ({ userId: _id, details: {} })),
  );

/** Moves the clock, and resolves once all that is then due has been tried. */
export async function sendPushes(server, afterMs = 0) {
  server.advanceClock(afterMs);
  await server.runJob(PUSH_JOB);
}
