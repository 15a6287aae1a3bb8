import { InvalidArgumentError } from 'commander';

/** Reads the value of an option such as `--limit`. */
export function parseCount(text: string): number {
  if (/^[1-9]\d{0,5}$/.test(text)) return Number(text);
  throw new InvalidArgumentError('Give a whole number from 1 to 999999.');
}
