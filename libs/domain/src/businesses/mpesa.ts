/** Buy Goods, Pay Bill, and Pochi la Biashara. */
export const MPESA_KINDS = ['till', 'paybill', 'pochi'] as const;

/** How a business is paid. Only a Paybill has an `account`, and Pochi's `number` is a phone's. */
export interface Mpesa {
  kind: (typeof MPESA_KINDS)[number];
  number: string;
  account: string;
}
