// @ts-check
// Preloaded into the server, whose clock then runs `shiftMs` ahead. Its database's thread loads it too.
const shiftMs = Number(new URL(import.meta.url).searchParams.get('shiftMs'));
const realNow = Date.now;

Date.now = () => realNow() + shiftMs;
globalThis.Date = new Proxy(Date, {
  construct: (target, args, newTarget) =>
    Reflect.construct(target, args.length ? args : [Date.now()], newTarget),
});
