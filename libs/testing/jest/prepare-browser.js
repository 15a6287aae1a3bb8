import '@testing-library/jest-dom';
import { configure } from '@testing-library/react';

configure({ asyncUtilTimeout: 20_000 });

// A real server answers when it likes, never inside `act`. Tests wait for what they expect.
globalThis.beforeAll(() => void (globalThis.IS_REACT_ACT_ENVIRONMENT = false));

// The client warns of every refused call, and many tests provoke one.
console.warn = () => undefined;

// jsdom has no layout, and so no media queries. Its screen is a narrow one.
globalThis.matchMedia = () => ({
  matches: false,
  addEventListener() {},
  removeEventListener() {},
  addListener() {},
  removeListener() {},
});

// Nor does it load pictures.
globalThis.HTMLImageElement.prototype.decode = () => Promise.resolve();
