import { basename, dirname, resolve } from 'node:path';
import type { CommandContext } from '../../../platform/doors';
import { OperatorError } from '../../../platform/errors';
import { folderPictures } from '../../sheets/storing/folder-pictures';
import { inImportTurn } from '../../sheets/storing/import-turn';
import { applyBusinessEdits, withoutOutcome } from './apply-business-edits';
import { findBusiness } from './find-business';
import { oneLine } from './print-list';

type Field = 'name' | 'city' | 'latitude' | 'longitude' | 'whatsapp' | 'hours' | 'logo';

/** As cells of a deal sheet. A field that is absent is kept, and an empty one is cleared. */
export type BusinessEdits = Partial<Record<Field, string>>;

const refusal = (reasons: string[]) =>
  new OperatorError(`Nothing was changed: ${reasons.map(withoutOutcome).join('; ')}.`);

export async function editBusiness(
  operator: CommandContext,
  idOrName: string,
  edits: BusinessEdits,
) {
  if (!Object.keys(edits).length) throw refusal(['give a new value, such as --city Kisumu']);
  const services = await operator.services();
  const logoPath = resolve(operator.terminal.cwd, edits.logo ?? '');
  const pictures = folderPictures(services, dirname(logoPath));

  async function resolveLogo() {
    const key = await pictures.resolve(basename(logoPath), 'logos');
    await pictures.publish();
    return key;
  }

  await inImportTurn(services, operator.signal, async (db) => {
    const store = { ...services.store, db };
    const stored = await findBusiness(store, idOrName);
    const { name: business = stored.name, ...details } = edits;
    const rules = { regions: services.settings.regions, resolveLogo, refusal };
    const name = await applyBusinessEdits(store, stored, { business, ...details }, rules);
    operator.terminal.out(`Updated ${oneLine(name)}.\n`);
  }).finally(pictures.discard);
}
