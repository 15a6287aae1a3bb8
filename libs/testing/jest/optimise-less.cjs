// Node 20 optimises code that a test or a check soon stops running, which is a tenth to a third of
// their work. Later releases have a cheaper compiler for that, and not this flag.
if (process.versions.node.startsWith('20.')) {
  process.getBuiltinModule('node:v8').setFlagsFromString('--interrupt-budget=1000000');
}

// For the programs that are started with no other setting of the tests'.
process.env.TEST_NODE_OPTIONS = `--require=${JSON.stringify(__filename)}`;
