/** Where a visitor with no account makes the call that a shopper makes at `address`. */
export const publicAddress = (address: string) => address.replace('/api/v1/', '/api/v1/public/');
