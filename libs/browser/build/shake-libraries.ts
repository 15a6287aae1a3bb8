import type { Plugin } from 'vite';

const PURE = '/* @__PURE__ */';
const DEBUG_NAME = /^\w+\.displayName = .*;$/gm;
const WRAPPED_COMPONENT = /(?<=^var \w+ = )React\d*\.(forwardRef|memo)\(/gm;
const CLASS_COMPONENT = /(?<=^var \w+ = )class extends React\d*\.Component \{$.*?^\}(?=;$)/gms;

/** Lets the bundler leave out library code that nothing uses, where it cannot tell that by itself. */
export const shakeLibraries = (): Plugin => ({
  name: 'shake-libraries',
  apply: 'build',
  config: () => ({
    // React's developer tools work under `npm run dev`, and no shopper has them.
    define: { __REACT_DEVTOOLS_GLOBAL_HOOK__: 'undefined' },
    build: {
      rolldownOptions: {
        // Emotion imports it for `withTheme` alone.
        treeshake: { moduleSideEffects: [{ test: /hoist-non-react-statics/, sideEffects: false }] },
      },
    },
  }),
  // React Router is one module, in which to define or name a component looks like a side effect.
  // That would keep its forms, scroll restoration and framework mode.
  transform: {
    filter: { id: /\/node_modules\/react-router\/dist\// },
    handler: (code) =>
      code
        .replace(DEBUG_NAME, '')
        .replace(WRAPPED_COMPONENT, `${PURE} $&`)
        .replace(CLASS_COMPONENT, `${PURE} (() => $&)()`),
  },
});
