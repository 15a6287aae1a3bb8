import type { BusinessMessages } from '../../en/business/catalogue';
import { contact, fields, general, landing } from '../core';
import { applications } from './applications';
import { operator } from './console';
import { figures } from './figures';
import { page } from './page';
import { posting } from './posting';
import { staff } from './staff';
import { till } from './till';
import { voice } from './voice';

// The translation is model-made. A missing section or message fails to compile.
export const swahili: BusinessMessages = {
  general: { ...general, goHome: 'Rudi mwanzo' },
  fields,
  landing,
  contact,
  applications,
  operator,
  figures,
  page,
  posting,
  staff,
  till,
  voice,
};
