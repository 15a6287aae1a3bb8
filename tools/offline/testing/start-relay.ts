import { once } from 'node:events';
import { type AddressInfo, connect, createServer, type Socket } from 'node:net';

type Line = 'working' | 'hanging' | 'answering 502' | 'down';

const BAD_GATEWAY =
  'HTTP/1.1 502 Bad Gateway\r\ncontent-type: text/html\r\nconnection: close\r\n\r\n<h1>502</h1>';

/** The line between a browser and a server on loopback. Unlike a browser's mock, the worker meets it. */
export async function startRelay(serverPort: () => number) {
  const open = new Set<Socket>();
  let line: Line = 'working';

  function track(socket: Socket) {
    open.add(socket.on('error', () => undefined).on('close', () => open.delete(socket)));
    return socket;
  }

  const relay = createServer((browser) => {
    track(browser);
    if (line === 'down') return void browser.resetAndDestroy();
    const server = track(connect(serverPort(), '127.0.0.1'));
    browser.on('data', (data) => {
      if (line === 'working') server.write(data);
      if (line === 'answering 502') browser.end(BAD_GATEWAY);
    });
    server.on('data', (data) => line === 'working' && browser.write(data));
    browser.on('close', () => server.destroy());
    server.on('close', () => line === 'working' && browser.end());
  });
  await once(relay.listen(0, '127.0.0.1'), 'listening');

  function set(next: Line) {
    if (next === 'working' || next === 'down') for (const socket of open) socket.destroy();
    line = next;
  }

  return {
    url: `http://127.0.0.1:${(relay.address() as AddressInfo).port}`,
    set,
    stop() {
      set('down');
      relay.close();
    },
  };
}
