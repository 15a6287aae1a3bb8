/** How a business is paid. Only a Paybill has an `account`, and Pochi's `number` is a phone's. */
export interface Mpesa {
  kind: 'till' | 'paybill' | 'pochi';
  number: string;
  account: string;
}
