// Who is whose friend: requests, declines and personal links.
export { friendRoutes } from './friends.routes';
export { addFriends, befriend, partBlocked, removeOldRequests } from './friendships';
export { friendshipWith, isFriend, isKnownTo } from './standing';
export { forgetFriends } from './forget-friends';
