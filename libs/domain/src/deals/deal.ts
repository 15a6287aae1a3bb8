import { array, boolean, type InferType, number, object, string } from 'yup';
import { CATEGORIES } from './deal-filters';
import { termsFields } from './deal-terms';

/** The shape of a `DealImage`. */
export const dealImageSchema = object({
  url: string().defined(),
  /** The same picture in several widths, as the HTML attribute. Absent for an outside address. */
  srcset: string(),
});

/** The shape of a `Deal`. */
export const dealSchema = object({
  _id: string().defined(),
  bsnId: string().defined(),
  /** The business's name. */
  title: string().defined(),
  /** Empty when the business has none. */
  logo: string().defined(),
  /** Never empty: a deal with no picture gets its category's cover. */
  images: array(dealImageSchema).defined(),
  dealLocation: string().defined(),
  dealLocationCoordinates: object({ latitude: number().defined(), longitude: number().defined() }),
  /** The offer's headline. */
  adTitle: string().defined(),
  dealDescription: string().defined(),
  ...termsFields(),
  category: string().oneOf(CATEGORIES).defined(),
  /** What one shopper pays alone. */
  price: number().defined(),
  /** The price without the deal. */
  regularPrice: number().nullable().defined(),
  isgroupBuy: number().oneOf([0, 1]).defined(),
  noOfParticipants: number().defined(),
  /** What each pays in a full group. Equal to `price` for a solo deal. */
  pricePerParticipants: number().defined(),
  /** The last instant at which the deal is offered. */
  endsAt: string().nullable().defined(),
  hasEnded: boolean().defined(),
  /** It is paused, or nothing is left of its stock, not even a seat in an open group. */
  soldOut: boolean().defined(),
  /** At most 20 ids of users who liked it, and always the caller's if they did. */
  isLikeCount: array(string().defined()).defined(),
  likeCount: number().defined(),
  likedByMe: boolean().defined(),
  // The server always sends these four. A copy that an earlier release kept offline has none.
  /** The business's average, from 1 to 5. Null while no review counts. */
  rating: number().nullable(),
  reviewCount: number(),
  /** What is left of limited stock, once that is 1 to 5. */
  fewLeft: number().nullable(),
  /** Of the public groups that the caller could join, the nearest to full, and then the soonest. */
  openGroup: object({
    seatsLeft: number().defined(),
    /** Null while it has no time, or the feature `friends` is off. */
    meetAt: string().nullable().defined(),
    /** When it stops taking members. */
    endsAt: string().defined(),
  })
    .nullable()
    .optional()
    .default(undefined),
  /** Only in the nearby feed and in search. */
  distanceMetres: number(),
});

/** A deal as shoppers see it. */
export type Deal = InferType<typeof dealSchema>;
/** One picture of a deal. */
export type DealImage = InferType<typeof dealImageSchema>;
