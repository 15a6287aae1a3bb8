import { once } from 'node:events';
import { type AddressInfo, connect, createServer, type Socket } from 'node:net';
import { pipeline } from 'node:stream';
import { urlOf } from '@synchronia/testing';

/** Passes each connection to the first of `ports` that takes it. Resolves to its own address. */
export async function startBalancer(ports: number[]) {
  async function pass(caller: Socket) {
    caller.on('error', () => undefined);
    for (const port of ports) {
      const replica = connect({ port, host: '127.0.0.1', noDelay: true });
      const isOpen = await once(replica, 'connect').catch(() => false);
      if (isOpen) return void pipeline(caller, replica, caller, () => caller.destroy());
    }
    caller.destroy();
  }

  const balancer = createServer({ noDelay: true }, (caller) => void pass(caller));
  await once(balancer.listen(0, '127.0.0.1').unref(), 'listening');
  return urlOf((balancer.address() as AddressInfo).port);
}
