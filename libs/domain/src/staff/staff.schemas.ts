import { array, boolean, type InferType, object, string } from 'yup';
import { emailField } from '../auth/auth-forms';
import { acknowledgement, flagField, idField, textField } from '../contracts/fields';
import { fields } from '../messages/en/core';
import { FEATURES } from '../site/config';
import { STAFF_ROLES, staffLimits } from './staff';

const role = () => string().oneOf(STAFF_ROLES);
const anyRole = () => string().oneOf([...STAFF_ROLES, 'operator']);
const nameField = () => textField(staffLimits.nameLength);

const membership = object({
  businessId: string().defined(),
  business: string().defined(),
  /** Tells two branches of one name apart. */
  place: string().defined(),
  /** The operator has removed it. Its till still takes the vouchers that are out. */
  isRemoved: boolean().defined(),
  role: role().defined(),
  name: string().defined(),
  email: string().nullable().defined(),
  wantsWeeklyMail: boolean().defined(),
});

/** One business that a device works for. */
export type Membership = InferType<typeof membership>;

const teamMember = object({
  id: string().defined(),
  name: string().defined(),
  role: role().defined(),
  isMe: boolean().defined(),
  /** When their newest unused link stops working. */
  linkEndsAt: string().nullable().defined(),
  devices: array(
    object({
      id: string().defined(),
      /** Such as "Chrome (Android)", or empty. */
      label: string().defined(),
      isThis: boolean().defined(),
      joinedAt: string().defined(),
      lastUsedAt: string().defined(),
    }).defined(),
  ).defined(),
});

/** One of a business's people, as its owners see them. */
export type TeamMember = InferType<typeof teamMember>;

const link = object({ url: string().defined(), token: string().defined() });

export const done = { answer: acknowledgement() };
export const byId = { params: object({ id: idField() }), ...done };

export const readStaffLink = {
  body: object({ token: idField() }),
  answer: object({
    role: anyRole().defined(),
    name: string().defined(),
    businesses: array(string().defined()).defined(),
  }),
};

export const startStaffSession = {
  body: object({ token: idField(), /** For a link that names nobody. */ name: nameField() }),
  answer: object({
    token: string().defined(),
    role: anyRole().defined(),
    businessId: string().nullable().defined(),
  }),
};

export const byEmail = { body: object({ email: emailField() }), ...done };

export const getStaffSession = {
  answer: object({
    /** The one that was joined last comes first. */
    memberships: array(membership).defined(),
    features: array(string().oneOf(FEATURES).defined()).defined(),
  }),
};

export const editOwnStaff = {
  body: object({ name: nameField().min(1), wantsWeeklyMail: flagField() }),
  ...done,
};

/** The code that confirms an owner's email. */
export const emailCodeForm = object({ code: idField().required(fields.required) });

export const confirmStaffEmail = { body: emailCodeForm, ...done };

export const getTeam = { answer: object({ team: array(teamMember).defined() }) };

/** Who an owner invites. */
export const teamInvitationForm = object({
  name: nameField().required(fields.required),
  role: role().required(),
});

export const inviteToTeam = { body: teamInvitationForm, answer: link };

export const linkTeamMember = { params: byId.params, answer: link };

export const getOperatorSession = { answer: object({ name: string().defined() }) };
