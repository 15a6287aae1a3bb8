export const PASSWORD = 'mango season in Malindi';

export const newEmail = () => `${crypto.randomUUID().slice(0, 8)}@example.com`;
