import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratchFolder } from '@synchronia/testing';
import { hasOnlyLoopback } from './loopback-only';

const HEADER = 'Inter-|   Receive   |  Transmit\n face |bytes packets|bytes packets\n';

test('a network counts as cut off only when loopback is its one interface', () => {
  const list = join(scratchFolder(), 'dev');
  expect(hasOnlyLoopback(list)).toBe(false);
  writeFileSync(list, `${HEADER}    lo: 0 0 0 0\n  eth0: 9 9 9 9\n`);
  expect(hasOnlyLoopback(list)).toBe(false);
  writeFileSync(list, `${HEADER}    lo: 0 0 0 0\n`);
  expect(hasOnlyLoopback(list)).toBe(true);
});
