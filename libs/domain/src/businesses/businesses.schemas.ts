import { array, boolean, type InferType, number, object, string, tuple } from 'yup';
import { idField } from '../contracts/fields';
import { WEEKDAYS } from './service-hours';

export const serviceHoursField = () =>
  array(
    object({
      day: string().oneOf(WEEKDAYS).defined(),
      isClosed: boolean().defined(),
      startTime: string().defined(),
      endTime: string().defined(),
    }),
  ).defined();

/** The shape of a `Business`. */
export const businessSchema = object({
  _id: string().defined(),
  title: string().defined(),
  logo: string().defined(),
  /** A wide picture for the top of its page, and the same in several widths. Empty with none. */
  cover: string().defined(),
  coverSrcset: string().defined(),
  City: string().defined(),
  address: string().defined(),
  /** What it is near, such as "Opposite the post office". */
  landmark: string().defined(),
  /** The nearest town or neighbourhood, for one with no address. Only in `getBusiness`. */
  areaName: string(),
  /** Longitude first. `businessPosition` reads it the right way round. */
  Location: object({ coordinates: tuple([number().defined(), number().defined()]).defined() }),
  /** `+254…`, or empty. */
  whatsappNumber: string().defined(),
  /** Empty when the hours are not known. */
  serviceHours: serviceHoursField(),
  /** It has left Synchronia, and its page remains for favourites and vouchers. */
  isRemoved: boolean().defined(),
});

/** A business as shoppers see it. */
export type Business = InferType<typeof businessSchema>;

export const getBusiness = {
  params: object({ id: idField() }),
  answer: object({ foundbusiness: businessSchema }),
};
