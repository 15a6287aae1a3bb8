import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { eventually, freePort, scratchFolder } from '@synchronia/testing';
import { fromRoot } from '../bootstrap/workspace.mjs';
import { startProgram } from './testing/start-program.js';

const POSITION = '-1.2841/36.8233';

test("the shipped proxy logs a replica's faults, and no path, query or referrer", async () => {
  const replica = createServer(({ url, socket }, response) => {
    if (url.endsWith('cut'))
      response.writeHead(200, { 'content-length': 9 }).write('a', () => socket.destroy());
    else if (url.endsWith('drop')) socket.destroy();
    else response.end('fine');
  });
  await once(replica.listen(0, '127.0.0.1'), 'listening');
  const url = `http://127.0.0.1:${await freePort()}`;
  const folder = scratchFolder();
  // As it ships, but on loopback alone and with no port for its administration.
  const shipped = readFileSync(fromRoot('tools/deploy/Caddyfile'), 'utf8');
  writeFileSync(
    join(folder, 'Caddyfile'),
    shipped.replace('{', '{\n\tadmin off\n\tdefault_bind 127.0.0.1'),
  );
  const settings = { DOMAIN: url, REPLICAS: `127.0.0.1:${replica.address().port}` };
  const isReady = async () => (await fetch(url)).ok;
  const caddy = await startProgram(process.env.CADDY, ['run'], folder, isReady, settings);

  const ask = (fault) =>
    fetch(`${url}/api/v1/deals/1000/${POSITION}?near=${POSITION}&${fault}`, {
      method: 'POST',
      headers: { referer: `${url}/map/${POSITION}` },
    })
      .then((answer) => answer.text())
      .catch(() => undefined);
  try {
    for (const fault of ['none', 'cut', 'drop']) await ask(fault);
    replica.close().closeAllConnections();
    await ask('down');
    await eventually(() =>
      expect(caddy.output()).toMatch(/incomplete response[^]*"status":502[^]*"status":50[23]/),
    );
    expect(caddy.output()).not.toMatch(/1\.2841|36\.8233|api\/v1/);
  } finally {
    replica.close();
    await caddy.stop();
  }
});
