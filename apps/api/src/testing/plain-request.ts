import { request } from 'node:http';
import { json } from 'node:stream/consumers';

/** In place of `fetch`, whose streams are a large share of a test that makes many quick calls. */
export async function plainRequest(url, { method, headers, body: content }) {
  const isBlob = content instanceof Blob;
  const body = isBlob ? Buffer.from(await content.arrayBuffer()) : content;
  const aboutBody = {
    ...(body !== undefined && { 'content-length': Buffer.byteLength(body) }),
    ...(isBlob && content.type && { 'content-type': content.type }),
  };
  const response = await new Promise((resolve, reject) =>
    request(url, { method, headers: { ...aboutBody, ...headers } }, resolve)
      .on('error', reject)
      .end(body),
  );
  return {
    status: response.statusCode,
    get headers() {
      return new Headers(Object.entries(response.headers));
    },
    body: await json(response),
  };
}
