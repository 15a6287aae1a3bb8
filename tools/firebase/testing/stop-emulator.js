export default () => globalThis.authEmulator.stop();
