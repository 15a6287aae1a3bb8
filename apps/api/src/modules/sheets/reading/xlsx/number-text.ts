import { format } from 'numfmt';

const EPOCH_MS = { 1900: Date.UTC(1899, 11, 30), 1904: Date.UTC(1904, 0, 1) };

export type DateSystem = keyof typeof EPOCH_MS;

/** The formats that a workbook names by number alone, as far as they change a cell's meaning. */
export function builtInFormat(id: number): string {
  if (id === 9 || id === 10) return '0%';
  if (id === 17) return 'mmm-yy';
  if ((id >= 18 && id <= 21) || (id >= 45 && id <= 47)) return 'h:mm';
  const isDay = (id >= 14 && id <= 22) || (id >= 27 && id <= 36) || (id >= 50 && id <= 58);
  return isDay ? 'yyyy-mm-dd' : 'General';
}

/**
 * How numbers in one format become text. A day is spelled in full, and an amount keeps every digit.
 * Where the format adds meaning (20%, $15, 007, Jan-31), the text is what the sheet shows.
 */
export function numberText(pattern: string, system: DateSystem): (value: number) => string {
  const codes = pattern.replace(/"[^"]*"|[\\_*].|\[[^\]]*\]|General/gi, '');
  if (/d/i.test(codes)) {
    return (serial) => {
      const instant = new Date(EPOCH_MS[system] + Math.round(serial * 86_400) * 1000);
      return instant.toJSON()?.replace(/(T00:00:00)?\.000Z$/, '') ?? String(serial);
    };
  }
  const symbols = pattern.replaceAll('[$', '[');
  const isShown = /[ymhs%]|^0[0 -]+$/i.test(codes) || /[$€£]|USD|EUR|GBP|UGX|TZS/.test(symbols);
  return isShown ? (value) => format(pattern, value, { throws: false }) : String;
}
