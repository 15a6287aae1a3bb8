import { array, boolean, number, object, string } from 'yup';
import { acknowledgement, coordinateFields, idField } from '../contracts/fields';

export const checkRegion = { params: object(coordinateFields()), answer: acknowledgement() };

export const areaSchema = object({
  name: string().defined(),
  county: string().defined(),
  latitude: number().defined(),
  longitude: number().defined(),
  hasDeals: boolean().defined(),
});

export const getPublicArea = {
  params: object({ slug: idField() }),
  answer: object({ area: areaSchema, others: array(areaSchema).defined() }),
};

export const listAreas = { answer: object({ areas: array(areaSchema).defined() }) };
