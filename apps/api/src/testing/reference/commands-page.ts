import { runHere } from '../../app/cli/run-here';
import { settingsHelp } from '../../app/settings/setting-definitions';
import { page } from './markdown';

async function helpOf(path: string[]) {
  let help = '';
  const write = (text: string) => void (help += text);
  await runHere([...path, '--help'], { out: write, err: write, isInteractive: false, cwd: '.' });
  return help;
}

async function sectionsOf(path: string[]): Promise<string[]> {
  const help = await helpOf(path);
  const listed = /^Commands:\n(.*?)(\n\n|(?![^]))/ms.exec(help)?.[1] ?? '';
  const names = [...listed.matchAll(/^ {2}(?!help\b)([a-z-]+)/gm)].map(([, name]) => name);
  const below = await Promise.all(names.map((name) => sectionsOf([...path, name])));
  const shown = help.replace(settingsHelp(), '').replace(/^ {2}-h, --help .*\n/m, '');
  const text = `\`\`\`text\n${shown.replace(/\nOptions:\n(?=\n|$)/, '').trim()}\n\`\`\``;
  const heading = path.length ? [`${'#'.repeat(path.length + 1)} ${path.join(' ')}`] : [];
  const isOnlyList = path.length && names.length;
  return [...heading, ...(isOnlyList ? [] : [text]), ...below.flat()];
}

export const commandsPage = async () =>
  page(
    'Commands',
    'What each command prints for `--help`. In a checkout, type `npm run -s synchronia --` for `synchronia`. `serve --help` also lists [the settings](settings.md).',
    ...(await sectionsOf([])),
  );
