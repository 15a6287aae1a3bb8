export const FREE = 'Bure';

export const each = (price: string) => (price === FREE ? price : `${price} kila mmoja`);
export const atPrice = (price: string) => (price === FREE ? 'bila malipo' : `kwa ${price}`);
