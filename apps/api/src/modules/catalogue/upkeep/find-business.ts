import type { Store } from '../../../platform/database/store';
import { OperatorError } from '../../../platform/errors';
import { quote } from '../../sheets/understanding/cell-reader';
import { matchKey } from '../../sheets/understanding/match-key';
import { businessUpkeepRepository, type KeptBusiness } from './business-upkeep.repository';

const CHOICES_SHOWN = 5;

/** The business that an operator means: by id, or by a name that only one has. */
export async function findBusiness(
  store: Store,
  idOrName: string,
  { removed = false } = {},
): Promise<KeptBusiness> {
  const businesses = businessUpkeepRepository(store, { removed });
  const byId = await businesses.find(idOrName.trim());
  const matches = byId ? [byId] : await businesses.findNamed(matchKey(idOrName));
  const [only] = matches;
  if (!only) {
    throw new OperatorError(
      `No ${removed ? 'removed ' : ''}business has the id or name ${quote(idOrName)}. "synchronia businesses list${removed ? ' --removed' : ''}" shows them.`,
    );
  }
  if (matches.length === 1) return only;

  const choices = matches
    .slice(0, CHOICES_SHOWN)
    .map(({ id, latitude, longitude }) => `${id} (at ${latitude}, ${longitude})`);
  if (matches.length > CHOICES_SHOWN) choices.push('…');
  throw new OperatorError(
    `${matches.length} businesses are named ${quote(idOrName)}, so give an id: ${choices.join(', ')}.`,
  );
}
