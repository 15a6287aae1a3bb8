import { object } from 'yup';
import { idField } from '../contracts/fields';
import { businessSchema } from './business';

export const getBusiness = {
  params: object({ id: idField() }),
  answer: object({ foundbusiness: businessSchema }),
};
