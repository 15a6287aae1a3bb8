/**
 * Names one write, so that a repeat of it is known for one. Keep the key until an answer has come.
 * Not `crypto.randomUUID`, which plain http and React Native lack.
 */
export const newIdempotencyKey = () =>
  [Date.now(), Math.random(), Math.random()]
    .map((part) => part.toString(36).replace('0.', ''))
    .join('-');
