import { coreMessages } from '../core';
import { applications } from './applications';
import { operator } from './console';
import { figures } from './figures';
import { page } from './page';
import { posting } from './posting';
import { staff } from './staff';
import { till } from './till';
import { voice } from './voice';

/** Everything that the back office says, in English. No shopper downloads it. */
export const businessMessages = {
  ...coreMessages,
  general: { ...coreMessages.general, goHome: 'Back to the start' },
  applications,
  operator,
  figures,
  page,
  posting,
  staff,
  till,
  voice,
};

// `Pick` keeps the name, where an editor or the reference would spell out every sentence.
/** Everything that the back office says, in one language. */
export type BusinessMessages = Pick<typeof businessMessages, keyof typeof businessMessages>;
