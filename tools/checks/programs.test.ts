import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { connect } from 'node:net';
import { join } from 'node:path';
import { eventually, scratchFolder } from '@synchronia/testing';
import { findHeadlessShell } from './programs';

const shell = findHeadlessShell();

(shell ? test : test.skip)(
  'ending the headless shell, as Cypress does, leaves no browser',
  async () => {
    const folder = scratchFolder();
    const args = [
      ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
      '--remote-debugging-port=0',
      `--user-data-dir=${folder}`,
      'about:blank',
    ];
    const child = spawn(shell, args, { stdio: 'ignore', detached: true });
    const port = await eventually(() => {
      const written = parseInt(readFileSync(join(folder, 'DevToolsActivePort'), 'utf8'));
      expect(written).toBeGreaterThan(0);
      return written;
    });
    const answers = () => {
      const socket = connect(port, '127.0.0.1');
      return once(socket, 'connect')
        .then(
          () => true,
          () => false,
        )
        .finally(() => socket.destroy());
    };
    expect(await answers()).toBe(true);
    child.kill();
    await once(child, 'exit');
    const isLeft = await answers();
    if (isLeft) process.kill(-child.pid);
    expect(isLeft).toBe(false);
  },
  60_000,
);
