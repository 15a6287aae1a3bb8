import { freePort } from '@synchronia/testing';

it('gives no port twice, though nothing listens on any', async () => {
  const ports = new Set();
  // By chance alone, about ten of so many would repeat.
  for (let count = 0; count < 500; count++) ports.add(await freePort());
  expect(ports.size).toBe(500);
});
