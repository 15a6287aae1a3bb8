import { neededScripts } from './weigh-scripts';

const manifest = {
  entry: { file: 'entry.js', imports: ['react'], dynamicImports: ['page', 'modal'] },
  page: { file: 'page.js', imports: ['card', 'entry'] },
  card: { file: 'card.js', imports: ['react', 'page'] },
  react: { file: 'react.js' },
  modal: { file: 'modal.js' },
};

test('counts each statically imported file once, and no other lazy one', () => {
  const files = neededScripts(manifest, ['entry', 'page']);
  expect(files.sort()).toEqual(['card.js', 'entry.js', 'page.js', 'react.js']);
});

test('fails when a named entry is not in the build', () => {
  expect(() => neededScripts(manifest, ['entry', 'renamed'])).toThrow('no chunk for renamed');
});
