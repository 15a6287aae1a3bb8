// @ts-check
// npm runs `prepare` when it packs this folder, as it does to install from git, and also after a
// plain `npm install`, which needs no build. Only when packing does it say where the package is from.
if (process.env.npm_package_resolved) {
  process.argv.push('build');
  await import('../run.mjs');
}
