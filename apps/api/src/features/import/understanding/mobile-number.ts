import { parsePhoneNumberFromString } from 'libphonenumber-js/mobile';
import { Fault } from './records';

/** A Kenyan mobile number as `+254…`. */
export function readMobileNumber(text: string): string | Fault {
  // The parser would take what follows a separator for an extension, and drop it.
  if (/[;,/]/.test(text)) return new Fault('holds more than one number');
  const digits = text.replace(/[\s().-]/g, '').replace(/^00254/, '+254');
  const number = parsePhoneNumberFromString(digits, { defaultCountry: 'KE', extract: false });
  const isMobile = number?.country === 'KE' && number.isValid() && !number.ext;
  return isMobile ? number.number : new Fault('is not a Kenyan mobile number');
}
