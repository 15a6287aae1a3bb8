import { array, boolean, number, object, string } from 'yup';
import { acknowledgement, coordinateFields } from '../contracts/fields';

export const checkRegion = { params: object(coordinateFields()), answer: acknowledgement() };

const area = object({
  name: string().defined(),
  county: string().defined(),
  latitude: number().defined(),
  longitude: number().defined(),
  hasDeals: boolean().defined(),
});

export const listAreas = { answer: object({ areas: array(area).defined() }) };
