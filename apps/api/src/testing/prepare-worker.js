// What jest-light-runner leaves out: TypeScript, time limits, and an end to the worker.
import { fileURLToPath } from 'node:url';
import { addEventHandler } from 'jest-circus';
import { register } from 'tsx/esm/api';

const TIME_LIMIT_MS = 120_000;

register({ tsconfig: fileURLToPath(new URL('../../../../tsconfig.base.json', import.meta.url)) });

addEventHandler(({ name }, { currentDescribeBlock: { children, hooks } }) => {
  const added = { add_test: children, add_hook: hooks }[name]?.at(-1);
  if (added) added.fn = withTimeLimit(added.fn, added.timeout ?? TIME_LIMIT_MS);
});

// A server that a failed test left open would keep it alive.
process.once('disconnect', () => process.exit());

const withTimeLimit = (work, ms) => async () => {
  let timer;
  const limit = new Promise((_, reject) => {
    timer = setTimeout(() => reject(new Error(`It took more than ${ms} ms.`)), ms);
  });
  try {
    await Promise.race([work(), limit]);
  } finally {
    clearTimeout(timer);
  }
};
