// Storybook wants a module for each component, with an export for each state. A stories file here
// holds a whole folder's components, so those modules are generated from it.
import { readFile } from 'node:fs/promises';
import type { Indexer } from 'storybook/internal/types';
import ts from 'typescript';
import type { Plugin } from 'vite';

const PREFIX = 'virtual:component/';
const LIBRARY_NAMES: Record<string, string> = { design: 'Design', ui: 'UI', stories: 'Faults' };

interface Component {
  file: string;
  name: string;
  title: string;
  states: string[];
}

function entriesOf(node: ts.Node | undefined, file: string) {
  if (
    !node ||
    !ts.isObjectLiteralExpression(node) ||
    !node.properties.every(ts.isPropertyAssignment)
  )
    throw new Error(
      `${file} must export designStories({…}) or uiStories({…}), with every component and state written as "Name: …".`,
    );
  return node.properties
    .filter(ts.isPropertyAssignment)
    .map(({ name, initializer }) => ({ name: name.getText(), value: initializer }));
}

async function readComponents(file: string): Promise<Component[]> {
  const source = ts.createSourceFile(
    file,
    await readFile(file, 'utf8'),
    ts.ScriptTarget.Latest,
    true,
  );
  const call = source.statements.find(ts.isExportAssignment)?.expression;
  const [, library = '', folder = ''] = /.*libs\/(\w+)\/src\/(.*\/)?/.exec(file) ?? [];
  return entriesOf(call && ts.isCallExpression(call) ? call.arguments[0] : undefined, file).map(
    ({ name, value }) => ({
      file,
      name,
      title: `${LIBRARY_NAMES[library]}/${folder}${name}`,
      states: [...entriesOf(value, file).map((state) => state.name), 'Dark', 'Swahili'],
    }),
  );
}

/** Lists every state of every component in a stories file. */
export const storyIndexer: Indexer = {
  test: /\.stories\.tsx$/,
  createIndex: async (file) =>
    (await readComponents(file.replaceAll('\\', '/'))).flatMap((component) => {
      // The name says all that the module holds, so a new state gets a new module.
      const importPath = PREFIX + Buffer.from(JSON.stringify(component)).toString('base64url');
      const { title, states } = component;
      return states.map((exportName) => ({ type: 'story', title, importPath, exportName }));
    }),
};

/** Writes the modules that `storyIndexer` names. */
export const componentModules = (): Plugin => ({
  name: 'component-modules',
  resolveId: { filter: { id: new RegExp(`^${PREFIX}`) }, handler: (id) => `\0${id}` },
  load: {
    filter: { id: new RegExp(`^\0${PREFIX}`) },
    handler(id) {
      const json = Buffer.from(id.slice(PREFIX.length + 1), 'base64url').toString();
      const { file, name, title, states }: Component = JSON.parse(json);
      return [
        `import stories from ${JSON.stringify(file)};`,
        `export default ${JSON.stringify({ title })};`,
        ...states.map((state) => `export const ${state} = stories.${name}.${state};`),
      ].join('\n');
    },
  },
});
