import { array, boolean, type InferType, number, object, string, tuple } from 'yup';
import { WEEKDAYS } from './service-hours';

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

export type Business = InferType<typeof businessSchema>;
