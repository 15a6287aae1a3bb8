import createCache, { type EmotionCache } from '@emotion/cache';

// No vendor prefixes: they are a tenth of a page. Emotion keeps what it has compiled by this array.
const NO_PLUGINS: never[] = [];

/** One page's own. It keeps the rules for `styleElements`, and writes none among the markup. */
export const createStyleCache = () =>
  Object.assign(createCache({ key: 'css', stylisPlugins: NO_PLUGINS }), { compat: true as const });

const THEME_VARIABLE = /(--mui-[\w-]+):[^;]*;/g;

/** Of Material UI's several hundred variables, a page uses about twenty. */
function withUsedVariables(theme: string, others: string) {
  const used = new Set((others + theme).match(/(?<=var\()--mui-[\w-]+/g));
  return theme.replace(THEME_VARIABLE, (declaration, name: string) =>
    used.has(name) ? declaration : '',
  );
}

/** As Emotion looks for them on the device: each global sheet apart, and all else together. */
export function styleElements({ inserted, registered, key }: EmotionCache) {
  const sheets = Object.entries(inserted).map(([name, rules]) => ({ name, rules: String(rules) }));
  const classes = sheets.filter(
    ({ name, rules }) => `${key}-${name}` in registered || rules.startsWith('@keyframes'),
  );
  const classRules = classes.map(({ rules }) => rules).join('');
  const globals = sheets
    .filter((sheet) => !classes.includes(sheet))
    .map(({ name, rules }) =>
      // With no name, the device does not take it for the whole sheet, and adds that itself.
      rules.includes('--mui-palette-primary-main:')
        ? `<style>${withUsedVariables(rules, classRules)}</style>`
        : `<style data-emotion="${key}-global ${name}">${rules}</style>`,
    );
  const names = [key, ...classes.map(({ name }) => name)].join(' ');
  return `${globals.join('')}<style data-emotion="${names}">${classRules}</style>`;
}
