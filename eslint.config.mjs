import { FlatCompat } from '@eslint/eslintrc';
import js from '@eslint/js';
import rules from './.eslintrc.json' with { type: 'json' };

// ESLint 9 no longer reads .eslintrc.json by itself.
export default new FlatCompat({
  baseDirectory: import.meta.dirname,
  recommendedConfig: js.configs.recommended,
}).config(rules);
