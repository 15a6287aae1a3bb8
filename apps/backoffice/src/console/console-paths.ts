import type { FindableKind } from '@synchronia/domain';

export const consolePaths = {
  applications: '/ops/applications',
  reports: '/ops/reports',
  messages: '/ops/messages',
  find: '/ops/find',
  sheets: '/ops/sheets',
  week: '/ops/week',
  audit: '/ops/audit',
  more: '/ops/more',
};

export const findPath = (kind: FindableKind, text: string) =>
  `${consolePaths.find}?${new URLSearchParams({ kind, text })}`;

export const historyPath = (about: string) =>
  `${consolePaths.audit}?${new URLSearchParams({ about })}`;
