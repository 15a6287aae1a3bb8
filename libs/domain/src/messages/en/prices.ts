export const FREE = 'Free';

// Each takes what `formatPrice` wrote, and keeps a sentence whole when that is `FREE`.

export const each = (price: string) => (price === FREE ? price : `${price} each`);
export const atPrice = (price: string) => (price === FREE ? 'for free' : `at ${price}`);
