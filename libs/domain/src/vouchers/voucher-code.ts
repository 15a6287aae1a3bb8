/** No 0, 1, I, L or O, which are taken for each other. Eight of these give about 40 bits. */
export const CODE_ALPHABET = '23456789ABCDEFGHJKMNPQRSTUVWXYZ';
/** Of a voucher's code, without its dash. */
export const CODE_LENGTH = 8;

/** `ABCDEFGH` becomes `ABCD-EFGH`. */
export const formatCode = (code: string) => code.replace(/(.{4})(?=.)/g, '$1-');

/** A code as staff may type it, back in its stored form. */
export const readCode = (typed: string) => typed.replace(/[\s-]/g, '').toUpperCase();

/** Whether a code in its stored form could be a voucher's. */
export const isWellFormedCode = (code: string) =>
  code.length === CODE_LENGTH && Array.from(code).every((sign) => CODE_ALPHABET.includes(sign));
