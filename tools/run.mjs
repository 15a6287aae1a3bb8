// @ts-check
// Every npm script starts here. The syntax is old on purpose, so that an old Node gets to the message.
const [major = 0, minor = 0] = process.versions.node.split('.').map(Number);
const isSupported = major > 22 || (major === 22 && minor >= 12) || (major === 20 && minor >= 19);

if (isSupported) {
  import('./bootstrap/run-script.mjs').then((module) => module.runScript());
} else {
  console.error(
    `Synchronia needs Node 20.19+ or 22.12+, and this is Node ${process.versions.node}.`,
  );
  process.exitCode = 1;
}
