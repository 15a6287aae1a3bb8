import { setDealLiked } from '@synchronia/domain';

/** What a tap on a heart sends. */
export const LIKE = `**${setDealLiked.path}`;
