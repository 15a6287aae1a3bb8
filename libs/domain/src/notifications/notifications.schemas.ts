import { array, number, object } from 'yup';
import { cursorPagingFields, cursorQueryFields } from '../contracts/cursor-fields';
import { acknowledgement, flagField, idField, textField } from '../contracts/fields';
import { limits } from '../limits';
import { notificationSchema } from './notification';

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
