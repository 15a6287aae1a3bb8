import { array, number, object, string } from 'yup';
import { acknowledgement, integerField, textField } from '../contracts/fields';

const ADDRESS_LENGTH = 254;
const HOUR_SECONDS = 3600;

/** The caller chooses it. It is part of the run's mail domain. */
const params = object({
  id: string()
    .matches(/^[a-z\d]{8,32}$/, 'id must be 8 to 32 small letters and digits')
    .required(),
});

const position = { latitude: number().defined(), longitude: number().defined() };

export const openTestRun = {
  params,
  answer: object({
    /** Mail to any address there is kept for the run, and never sent. */
    mailDomain: string().defined(),
    businesses: array(
      object({ _id: string().defined(), name: string().defined(), ...position }),
    ).defined(),
  }),
};

export const takeTestSpot = { params, answer: object(position) };

export const inviteTestOperator = { params, answer: object({ url: string().defined() }) };

export const listTestMail = {
  params,
  query: object({ to: textField(ADDRESS_LENGTH).default('') }),
  answer: object({
    mails: array(object({ subject: string().defined(), text: string().defined() })).defined(),
  }),
};

export const readTestLog = {
  params,
  query: object({ lastSeconds: integerField(1, HOUR_SECONDS).default(60) }),
  answer: object({ lines: array(string().defined()).defined() }),
};

export const endTestRun = { params, answer: acknowledgement() };
