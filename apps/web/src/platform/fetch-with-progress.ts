import type { Transport } from '@synchronia/domain/client';

/** Over XMLHttpRequest, because `fetch` says nothing while its body is leaving. */
export const fetchWithProgress =
  (onProgress: (fraction: number) => void): Transport =>
  (url, { method, headers, body, signal, onProgress: keepAlive }) =>
    new Promise((resolve, reject) => {
      if (signal?.aborted) throw new Error('The upload was cancelled.');
      const request = new XMLHttpRequest();
      request.open(method, url);
      for (const [name, value] of Object.entries(headers)) request.setRequestHeader(name, value);
      request.upload.onprogress = ({ loaded, total }) => {
        keepAlive?.();
        onProgress(total && loaded / total);
      };
      request.onload = () => resolve(new Response(request.response, { status: request.status }));
      request.onerror = request.onabort = reject;
      signal?.addEventListener('abort', () => request.abort());
      keepAlive?.();
      request.send(body);
    });
