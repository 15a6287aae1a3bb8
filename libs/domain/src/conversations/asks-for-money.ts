import { foldText } from '../formatting/text';

const anyOf = (...words: string[]) => `(?:${words.join(' ').split(' ').join('|')})`;

const PHONE = /(?:\+?\b254|\b0)[ -]?[17](?:[ -]?\d){8}\b/g;
const CURRENCY = anyOf('kshs? kes shs? bob shillings? shilingi');
const NOT_SHILLINGS = anyOf(
  'am pm mins? minutes? hours? days? people seats? percent dakika watu %',
);
const AMOUNT = `(?:${CURRENCY} ?\\d+|\\d+ ?(?:k|${CURRENCY})|\\d{2,6}(?! ?${NOT_SHILLINGS}|:\\d))`;
const MONEY = anyOf(
  'money cash funds fare deposit fee payment contribution airtime your.share mpesa',
  'pesa hela fedha nauli mchango shilingi salio elfu mia',
  'doo doh dough ganji mkwanja chapaa mullah? credo soo thao ngiri mbao chwani finje',
);
const HAND_OVER = anyOf(
  'send lend loan borrow transfer wire deposit (?:give|spot|owe|help).(?:me|us) i.need',
  'tuma tumeni [um]?tume rusha changa (?:naomba|nahitaji|nadai)',
  '(?:u|m|ku|uta|uka)?(?:ni|tu)(?:tumi[ae]|rushi[ae]|pee?|pati[ae]|saidi[ae]|wekee|tolee|okolee|sort)(?:ni)?',
);
// "Send me the 500 bob deal" asks for a deal, and Swahili puts a unit before its number.
const THING = anyOf(
  'deals? offers? ofa links? menu photos? pics? picha location prices? bei vouchers?',
  'dakika saa siku watu',
);
const WORD = `(?!${THING}\\b)\\w+`;

const REQUESTS = [
  `${HAND_OVER}(?: ${WORD}){0,4} (?:${AMOUNT}|${MONEY})(?! (?:${CURRENCY} )?${THING}\\b)`,
  `(?:pay|mpesa|refund|reimburse) (?:me|us)(?! a visit)`,
  `(?:u|m|ku|uta)?ni(?:lip[ae]|lipi[ae]|kopesh[ae]|sambazi[ae])(?:ni)?`,
  `(?:my (?:mpesa|till|paybill|pochi)|(?:mpesa|till|paybill|pochi) yangu)`,
  `(?:till|paybill|pay bill|pochi|buy goods)(?: \\w+){0,3} (?:\\d{5,7}|PHONE)`,
  `(?:mpesa|pay|lipa|lipia|deposit|send (?:it )?to|tuma)(?: \\w+){0,4} PHONE`,
  `PHONE(?: \\w+){0,3} mpesa`,
  `(?:pay|lipa)(?: \\w+){0,3} (?:upfront|up front|in advance)`,
].map((pattern) => new RegExp(`\\b${pattern}\\b`));

/**
 * Whether a message, in English, Swahili or Sheng, seems to ask its reader to pay its writer. Talk
 * of prices, and of paying at the place, does not. It is a reason for a caution, and no proof.
 */
export function asksForMoney(text: string): boolean {
  const plain = foldText(text)
    .replace(/\p{Default_Ignorable_Code_Point}/gu, '')
    .replace(/\bm\W?pesa/g, 'mpesa')
    .replace(PHONE, ' PHONE ')
    .replace(/(\d),(\d{3})/g, '$1$2')
    .replace(/\b(kshs?|shs?|no)\./g, '$1 ')
    .replace(/[^\w.!?%:]+|:(?!\d\d\b)/g, ' ')
    .replace(/ +/g, ' ');
  return REQUESTS.some((request) => request.test(plain));
}
