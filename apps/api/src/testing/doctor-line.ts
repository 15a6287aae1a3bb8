import { scratchFolder } from '@synchronia/testing';
import { examine } from '../modules/operations/doctor/doctor.command';
import { readSettings } from '../app/settings/settings';

/** What the doctor says of one subject under these settings. */
export async function doctorLine(subject, env) {
  const lines = [];
  const settings = () => readSettings({ DATA_DIR: scratchFolder(), ...env });
  await examine(settings, (line) => lines.push(line));
  return lines.find((line) => line.slice(6).startsWith(subject));
}
