import { array, boolean, type InferType, number, object, string } from 'yup';
import { mailboxField } from '../applications/applications.schemas';
import { acknowledgement, flagField, idField, textField } from '../contracts/fields';
import { limits } from '../limits';

const params = object({ id: idField() });

export const actOnOne = { params, answer: acknowledgement() };

const query = object({
  text: textField(limits.keywordLength).default(''),
  /** Only what is removed, hidden or disabled. */
  takenDown: flagField().default(false),
});

const foundRecord = object({
  _id: string().defined(),
  /** A deal's headline, a review's writer or a user's name. */
  name: string().defined(),
  /** The business of a deal or a review, or a user's email. */
  about: string().defined(),
  text: string().defined(),
  createdAt: string().defined(),
  isTakenDown: boolean().defined(),
  /** Only a deal can end. */
  hasEnded: boolean().defined(),
});

/** A deal, a review or a user that the operator looked for. */
export type FoundRecord = InferType<typeof foundRecord>;

export const findRecords = {
  query,
  answer: object({ found: array(foundRecord).defined(), hasMore: boolean().defined() }),
};

const foundBusiness = object({
  _id: string().defined(),
  name: string().defined(),
  address: string().defined(),
  city: string().defined(),
  phone: string().defined(),
  latitude: number().defined(),
  longitude: number().defined(),
  isTakenDown: boolean().defined(),
  liveDeals: number().defined(),
  reviews: number().defined(),
  followers: number().defined(),
  /** Each one's email, or their name while they have confirmed none. */
  owners: array(string().defined()).defined(),
});

/** A business that the operator looked for. */
export type FoundBusiness = InferType<typeof foundBusiness>;

export const findBusinesses = {
  query: query.shape({
    /** Only those that may be listed twice, each beside its twin. */
    twins: flagField().default(false),
  }),
  answer: object({ found: array(foundBusiness).defined(), hasMore: boolean().defined() }),
};

/** The form that sends an owner's link. */
export const ownerLinkForm = object({ email: mailboxField() });

export const sendOwnerLink = {
  params,
  body: ownerLinkForm,
  answer: object({ url: string().defined() }),
};

export const mergeTwin = { params, body: object({ intoId: idField() }), answer: acknowledgement() };
