import { request } from 'node:http';
import { text } from 'node:stream/consumers';

/** In place of `fetch`, whose streams cost as much as the server's own work on a refusal. */
export async function plainRequest(url, { method, headers, body }) {
  const length = body !== undefined && { 'content-length': Buffer.byteLength(body) };
  const response = await new Promise((resolve, reject) =>
    request(url, { method, headers: { ...headers, ...length } }, resolve)
      .on('error', reject)
      .end(body),
  );
  return {
    status: response.statusCode,
    get headers() {
      return new Headers(Object.entries(response.headers));
    },
    body: JSON.parse(await text(response)),
  };
}
