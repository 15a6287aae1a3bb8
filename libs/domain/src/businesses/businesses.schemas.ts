import { array, boolean, type InferType, number, object, string, tuple } from 'yup';
import { idField } from '../contracts/fields';
import { WEEKDAYS } from './service-hours';

/** The shape of a `Business`. */
export const businessSchema = object({
  _id: string().defined(),
  title: string().defined(),
  logo: string().defined(),
  City: string().defined(),
  /** Longitude first. `businessPosition` reads it the right way round. */
  Location: object({ coordinates: tuple([number().defined(), number().defined()]).defined() }),
  /** `+254…`, or empty. */
  whatsappNumber: string().defined(),
  /** Empty when the hours are not known. */
  serviceHours: array(
    object({
      day: string().oneOf(WEEKDAYS).defined(),
      isClosed: boolean().defined(),
      startTime: string().defined(),
      endTime: string().defined(),
    }),
  ).defined(),
  /** It has left Synchronia, and its page remains for favourites and vouchers. */
  isRemoved: boolean().defined(),
});

/** A business as shoppers see it. */
export type Business = InferType<typeof businessSchema>;

export const getBusiness = {
  params: object({ id: idField() }),
  answer: object({ foundbusiness: businessSchema }),
};
