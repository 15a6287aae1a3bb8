import type { Redemption } from '../../figures/figures.schemas';
import { nairobiWallTime } from '../../formatting/format-time';
import type { figures } from '../../messages/en/business/figures';
import { formatCode } from '../../vouchers/voucher-code';

// What a spreadsheet would run, or would turn into a number or a date, such as `007` or `2/1`.
const IS_NOT_TEXT = /^\s*['=+\-@]|^[\t\r]|^[\d\s.,:/%eE-]*\d[\d\s.,:/%-]*$/;

const quoted = (text: string) => `"${text.replaceAll('"', '""')}"`;
const textCell = (text: string | null) =>
  text ? quoted(IS_NOT_TEXT.test(text) ? `'${text}` : text) : '';

/** With a byte order mark, without which Excel misreads all but plain English. */
export function redemptionsCsv(redemptions: Redemption[], words: typeof figures.csv) {
  const lines = redemptions.map(({ redeemedAt, headline, ref, price, code, by, staff, device }) => {
    const wall = nairobiWallTime(new Date(redeemedAt)).toISOString();
    return [
      ...[wall.slice(0, 10), wall.slice(11, 16), textCell(headline), textCell(ref), price],
      ...[code && formatCode(code), staff || (by && words.by[by]), device].map(textCell),
    ];
  });
  return `\uFEFF${[words.columns.map(quoted), ...lines].map((cells) => `${cells.join()}\r\n`).join('')}`;
}
