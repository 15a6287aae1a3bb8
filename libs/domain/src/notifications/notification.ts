import { boolean, type InferType, object, string } from 'yup';

export const notificationSchema = object({
  _id: string().defined(),
  /** The business's logo. Empty when it has none, and for a notification from Synchronia. */
  notificationLogoUrl: string().defined(),
  notificationTitleHeader: string().defined(),
  notificationContent: string().defined(),
  /** Such as `welcome`, `price-drop` or `deal-ending`. A client must expect new ones. */
  notificationType: string().defined(),
  createdAt: string().defined(),
  isRead: boolean().defined(),
  /** A path in the web app. */
  link: string().defined(),
});

export type Notification = InferType<typeof notificationSchema>;
