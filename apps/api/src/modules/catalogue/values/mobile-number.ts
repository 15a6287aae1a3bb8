import { parsePhoneNumberFromString } from 'libphonenumber-js/mobile';
import { Fault, MAX_TYPED_LENGTH, plainTyping, SHORTENED, type Warn } from './typed-values';

const LABEL = /^(https?:\/\/)?wa\.me\/|^(tel|phone|mobile|cell|call|whatsapp)?[.:=]*/;
const BETWEEN_NUMBERS =
  /[;,/|&]|\bor\b|\band\b|(?<=(?:\d[ -]?){8}\d) (?=\+|0[17]\d\d ?\d{3} ?\d{3})/;

const notMobile = new Fault((say) => say.notMobile);

/** A Kenyan mobile number as `+254…`. Of several numbers, the first mobile is taken, with a warning. */
export function readMobileNumber(cell: string, warn?: Warn): string | Fault {
  if (cell.length > MAX_TYPED_LENGTH) return notMobile;
  const text = undoNumberFormat(plainTyping(cell).replace(LABEL, ''));
  if (text instanceof Fault) return text;
  const parts = text.split(BETWEEN_NUMBERS).filter((part) => part.trim());
  const number = parts.map(mobileNumber).find(Boolean);
  if (!number || parts.length === 1) return number ?? notMobile;
  if (!warn) return new Fault((say) => say.severalNumbers);
  warn((say) => say.firstNumberTaken(number));
  return number;
}

/** A spreadsheet takes a phone number for an amount: `712,345,678.00` or `2.54712345678E+11`. */
function undoNumberFormat(text: string) {
  const [, first, rest = '', exponent] = /^(\d)[.,](\d+)e\+?(\d+)$/.exec(text) ?? [];
  if (first) return rest.length === Number(exponent) ? first + rest : new Fault(SHORTENED);
  const isAmount = /^(\d{9,12}|\d{3}(,\d{3}){2,3})([.,]00?)?$/.test(text);
  return isAmount ? text.replace(/[.,]00?$|,/g, '') : text;
}

function mobileNumber(text: string) {
  const digits = text.replace(/[\s().-]/g, '').replace(/^00254/, '+254');
  if (!/^\+?\d+$/.test(digits)) return undefined;
  const number = parsePhoneNumberFromString(digits, { defaultCountry: 'KE', extract: false });
  return number?.country === 'KE' && number.isValid() ? number.number : undefined;
}
