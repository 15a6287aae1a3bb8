import { Worker } from 'node:worker_threads';
import { serveDatabase } from '../platform/database/embedded-engine';

/** An embedded database that `open` opens runs in this thread, where a spy on `fs` reaches it. */
export async function inThisThread(open) {
  const { postMessage } = Worker.prototype;
  const handOver = jest.spyOn(Worker.prototype, 'postMessage');
  // Node's module loader is a worker too.
  handOver.mockImplementation(function (message, ...rest) {
    return message.folder ? serveDatabase(message) : postMessage.call(this, message, ...rest);
  });
  try {
    return await open();
  } finally {
    handOver.mockRestore();
  }
}
