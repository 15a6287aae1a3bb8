import { ApiError } from '../../http/api-error';
import type { Services } from '../../services';
import { groupsService } from '../groups/groups.service';
import { userStandingRepository } from './user-standing.repository';

/** Takes a user out of every open group, as if they had left it. */
export async function freeSeats(
  { store, settings }: Pick<Services, 'store' | 'settings'>,
  userId: string,
) {
  const groups = groupsService(store, settings.publicUrl);
  for (const { groupId } of await userStandingRepository(store).findOpenSeats(userId)) {
    await groups.leave(groupId, userId).catch((error: unknown) => {
      // A refusal means that the group has closed meanwhile, and holds no seat to free.
      if (!(error instanceof ApiError)) throw error;
    });
  }
}
