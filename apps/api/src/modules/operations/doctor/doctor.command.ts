import { setTimeout as sleep } from 'node:timers/promises';
import type { Command } from 'commander';
import { OperatorError } from '../../../platform/errors';
import { WEB_BUILD_DIR } from '../../../platform/package-root';
import type { Settings } from '../../../platform/settings';
import { printable, type Terminal } from '../../../platform/terminal/terminal';
import { checkDatabase } from './check-database';
import {
  checkDataFolder,
  checkFiles,
  checkMail,
  checkSignIn,
  checkWebBuild,
  publicRisks,
} from './check-services';
import { fail, type Finding, hideSecrets, ok } from './finding';

const DOCTOR_HELP = `
It judges the settings that the next start would get, marks each line ok, warn
or fail, and exits with 1 if any failed. It prints no secret, sends no mail and
runs no migration.

  Data folder  can be written, and has 500 MB free
  Database     answers, is not from a newer release, and lets this role migrate
               it; each missing grant is printed
  Push         shown only while a push service refuses this server's key: check
               the clock and PUBLIC_URL
  Files        a test file is written, read and removed
  Mail         the SMTP server accepts the connection and the login
  Sign-in      with Firebase, the service account can list users
  Web app      the build is there
  In public    warns of settings that do not suit a public server`;

/** It never runs inside a server, because it judges the settings that the next start would get. */
export function addDoctorCommand(
  program: Command,
  terminal: Terminal,
  loadSettings: () => Settings,
) {
  program
    .command('doctor')
    .description('check the settings and each service')
    .addHelpText('after', DOCTOR_HELP)
    .action(async () => {
      const failures = await examine(loadSettings, terminal.out);
      if (failures) throw new OperatorError(`${failures} of the checks failed.`);
    });
}

const GIVE_UP_SECONDS = 30;

type Check = (settings: Settings) => Finding | Finding[] | Promise<Finding | Finding[]>;

const reasonOf = (error: unknown) => {
  const { message, code } = error as NodeJS.ErrnoException;
  return message || code || String(error);
};

/** Prints a line for each finding, and resolves to the number of failures. */
export async function examine(
  loadSettings: () => Settings,
  print: (line: string) => void,
  webBuildDir = WEB_BUILD_DIR,
) {
  let failures = 0;
  function report(subject: string, { level, text }: Finding) {
    if (level === 'fail') failures++;
    const oneLine = printable(text.replace(/\s+/g, ' ').trim());
    print(`${level.padEnd(6)}${subject.padEnd(13)}${oneLine}\n`);
  }

  let settings: Settings;
  try {
    settings = loadSettings();
  } catch (error) {
    report('Settings', fail(reasonOf(error)));
    return failures;
  }

  const checks: Record<string, Check> = {
    Settings: () => ok('All are valid.'),
    'Data folder': checkDataFolder,
    Database: checkDatabase,
    Files: checkFiles,
    Mail: checkMail,
    'Sign-in': checkSignIn,
    'Web app': () => checkWebBuild(webBuildDir),
    'In public': publicRisks,
  };
  for (const [subject, check] of Object.entries(checks)) {
    for (const finding of await run(check, settings)) report(finding.subject ?? subject, finding);
  }
  return failures;
}

async function run(check: Check, settings: Settings) {
  const done = new AbortController();
  const silence = fail(`No answer in ${GIVE_UP_SECONDS} seconds.`);
  try {
    const checked = check(settings);
    return [
      await Promise.race([
        checked,
        sleep(GIVE_UP_SECONDS * 1000, silence, { signal: done.signal }),
      ]),
    ].flat();
  } catch (error) {
    return [fail(hideSecrets(reasonOf(error), settings))];
  } finally {
    done.abort();
  }
}
