import { paths } from '../paths';

/** An owner may do everything. Staff work the till, and may pause or resume a deal. */
export const STAFF_ROLES = ['owner', 'staff'] as const;

/** One of `STAFF_ROLES`. */
export type StaffRole = (typeof STAFF_ROLES)[number];

/** Names the business that a call is for, on a device that holds several. */
export const BUSINESS_HEADER = 'synchronia-business';

/** How long the back office's links and sessions last, and how large a team may be. */
export const staffLimits = {
  invitationDays: 7,
  recoveryMinutes: 60,
  codeMinutes: 30,
  sessionDays: 90,
  operatorSessionHours: 12,
  nameLength: 60,
  people: 50,
} as const;

/** The back office's addresses that mail and other apps lead to. */
export const backOfficePaths = {
  business: '/biz/',
  join: '/biz/join',
  recover: '/biz/recover',
  apply: paths.listBusiness,
  team: '/biz/team',
  console: '/ops/',
  joinConsole: '/ops/join',
} as const;
