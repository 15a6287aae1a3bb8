import { OperatorError } from '../../platform/errors';
import { readFileSync, statSync } from 'node:fs';
import { parseEnv } from 'node:util';
import type { SettingName } from './setting-definitions';

export type Environment = Record<string, string | undefined>;

/** Reads settings by kind. An empty value counts as unset, and a bad one stops the start. */
export function settingReader(env: Environment) {
  const text = (name: SettingName) => env[name]?.trim() || undefined;

  function parsed<Value>(
    name: SettingName,
    expected: string,
    parse: (value: string) => Value | undefined,
  ): Value | undefined {
    const value = text(name);
    if (value === undefined) return undefined;
    const result = parse(value);
    // The value is left out, because it may hold a password.
    if (result === undefined) throw new OperatorError(`The setting ${name} must be ${expected}.`);
    return result;
  }

  return {
    text,
    parsed,
    integer: (name: SettingName, min: number, max: number) =>
      parsed(name, `a whole number from ${min} to ${max}`, (value) =>
        /^\d+$/.test(value) && +value >= min && +value <= max ? +value : undefined,
      ),
    choice: <Choice extends string>(name: SettingName, choices: readonly Choice[]) =>
      parsed(name, `one of ${choices.join(', ')}`, (value) =>
        choices.find((choice) => choice === value.toLowerCase()),
      ),
    url: (name: SettingName, schemes: string[]) =>
      parsed(name, `an address that starts with ${schemes.join(':// or ')}://`, (value) =>
        schemes.some((scheme) => value.startsWith(`${scheme}://`)) && URL.canParse(value)
          ? value
          : undefined,
      ),
  };
}

export type SettingReader = ReturnType<typeof settingReader>;

/** The process's environment, over whatever `.env` in the working folder sets. */
export function environmentWithEnvFile(path = '.env'): Environment {
  // A folder of that name is often a Python environment.
  if (statSync(path, { throwIfNoEntry: false })?.isDirectory() ?? true) return process.env;
  // Notepad starts a file with a byte order mark, which would become part of the first name.
  const text = readFileSync(path, 'utf8').replace(/^\uFEFF/, '');
  return { ...parseEnv(text), ...process.env };
}
