import { array, boolean, type InferType, number, object, type Schema, string } from 'yup';
import {
  acknowledgement,
  cursorPagingFields,
  cursorQueryFields,
  flagField,
  idField,
  textField,
} from '../contracts/fields';
import { limits } from '../limits';
import type { NotificationTarget } from './target';

const TARGET_KINDS = [
  'home',
  'alerts',
  'friends',
  'deal',
  'business',
  'group',
  'voucher',
  'person',
  'conversation',
  'digest',
] as const;

export const notificationSchema = object({
  _id: string().defined(),
  /** The business's logo or the person's photo. Empty when there is none, and for a notification from Synchronia. */
  notificationLogoUrl: string().defined(),
  notificationTitleHeader: string().defined(),
  notificationContent: string().defined(),
  /** Such as `welcome`, `price-drop` or `deal-ending`. A client must expect new ones. */
  notificationType: string().defined(),
  createdAt: string().defined(),
  isRead: boolean().defined(),
  /** What it is about. Each app makes its own link of this, as the web app does with `pathTo`. */
  target: object({
    kind: string().oneOf(TARGET_KINDS).defined(),
    id: string(),
  }).defined() as Schema<NotificationTarget>,
  /** `target` as a path in the web app. */
  link: string().defined(),
});

/** One of a user's notifications. */
export type Notification = InferType<typeof notificationSchema>;

export const listNotifications = {
  params: object({ userId: idField() }),
  query: object({ ...cursorQueryFields() }),
  answer: object({
    ...cursorPagingFields(),
    notifications: array(notificationSchema).defined(),
    /** Of all pages. */
    unreadCount: number().defined(),
  }),
};

export const deleteNotifications = {
  body: object({
    isDeleteAll: flagField().required(),
    userId: idField(),
    notificationType: textField(limits.idLength),
    notificationId: textField(limits.idLength),
  }),
  answer: acknowledgement(),
};

export const markNotificationsRead = {
  body: object({ userId: idField() }),
  answer: acknowledgement(),
};
