import type { Contract } from '@synchronia/domain';
import type { Transport } from '@synchronia/domain/client';

type Fault = (send: () => Promise<Response>) => Promise<Response>;

/** What a call that `refuse` stops is told. */
export const REFUSAL = 'Not today.';

const isCallOf = ({ method, path }: Contract, sent: { method: string; url: URL }) =>
  sent.method === method &&
  new RegExp(`^${path.replace(/{\w+}/g, '[^/]+')}$`).test(sent.url.pathname);

/** A phone's line to the real server. Each fault strikes the next call of its contract, once. */
export function openLine() {
  const calls: { method: string; url: URL; body: unknown }[] = [];
  const faults: { contract: Contract; fault: Fault }[] = [];
  const add = (contract: Contract, fault: Fault) => void faults.push({ contract, fault });

  const transport: Transport = (url, init) => {
    const body: unknown = typeof init.body === 'string' ? JSON.parse(init.body) : undefined;
    const call = { method: init.method, url: new URL(url), body };
    calls.push(call);
    const send = () => fetch(url, init);
    const index = faults.findIndex(({ contract }) => isCallOf(contract, call));
    const [struck] = index < 0 ? [] : faults.splice(index, 1);
    return struck ? struck.fault(send) : send();
  };

  return {
    transport,
    /** The calls of a contract so far. */
    sent: (contract: Contract) => calls.filter((call) => isCallOf(contract, call)),
    /** The call never reaches the server, and gets a 409. */
    refuse: (contract: Contract) =>
      add(contract, async () => Response.json({ code: 'no', message: REFUSAL }, { status: 409 })),
    /** The call never reaches the server, and gets no answer. */
    drop: (contract: Contract) => add(contract, () => Promise.reject(new Error('No line'))),
    /** The server does it, and its answer is lost. */
    loseAnswer: (contract: Contract) =>
      add(contract, (send) => send().then(() => Promise.reject(new Error('No line')))),
    /** The server does it, and its answer waits until the result is called. */
    holdAnswer(contract: Contract) {
      let release!: () => void;
      const released = new Promise<void>((resolve) => (release = resolve));
      add(contract, (send) => send().finally(() => released));
      return release;
    },
  };
}
