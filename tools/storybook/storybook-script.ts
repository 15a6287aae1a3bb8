// `npm run storybook`. Any flags go on to `storybook dev`, such as `--port` or `--no-open`.
import { runStorybook } from './run-storybook';

const defaults = ['--host=127.0.0.1', '--port=6006', '--no-version-updates'];
process.exitCode = (await runStorybook(['dev', ...defaults, ...process.argv.slice(2)])) ? 0 : 1;
