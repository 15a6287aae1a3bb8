import { boolean, number, object, string } from 'yup';
import { cleanText } from '../formatting/text';
import { limits } from '../limits';
import { fields } from '../messages/en/core';

type Named = { path: string };

const UNSTORABLE = /[\0\p{Surrogate}]/u;

/** PostgreSQL refuses NUL, and would silently replace half of a surrogate pair. */
export const isStorableText = (text: string) => !UNSTORABLE.test(text);

/** Counts as people do: an emoji is one character, not two UTF-16 units. */
export const characterCount = (text: string) => Array.from(text).length;

/** Trimmed and cleaned text of at most `maxLength` characters. */
export const textField = (maxLength: number) =>
  string()
    .transform((text: unknown) => (typeof text === 'string' ? cleanText(text) : text))
    .meta({ maxLength })
    .test(
      'max',
      ({ path }: Named) => fields.tooLong(path, maxLength),
      (text) => !text || characterCount(text) <= maxLength,
    )
    .test(
      'storable',
      ({ path }: Named) => fields.unstorable(path),
      (text) => !text || isStorableText(text),
    );

export const numberField = (min: number, max: number) => {
  const message = ({ path }: Named) => fields.outOfRange(path, min, max);
  return number()
    .meta({ minimum: min, maximum: max })
    .typeError(message)
    .min(min, message)
    .max(max, message);
};

export const integerField = (min: number, max: number) =>
  numberField(min, max).integer(({ path }: Named) => fields.notWhole(path));

export const flagField = () => boolean().typeError(({ path }: Named) => fields.notFlag(path));

export const idField = () => textField(limits.idLength).required();
export const latitudeField = () => numberField(-90, 90);
export const longitudeField = () => numberField(-180, 180);
const pageField = () => integerField(1, limits.page).default(1);

export const coordinateFields = () => ({
  latitude: latitudeField().required(),
  longitude: longitudeField().required(),
});

/** What every list answers beside its items. */
const pagingFields = () => ({
  currentPage: number().defined(),
  totalPages: number().defined(),
});

/** The answer of a call whose status says it all. */
export const acknowledgement = () => object({ ok: boolean().defined() });

const MAX_CURSOR_LENGTH = 2000;

/** The query of a list that moves while it is read. `after` wins over `page`. */
export const cursorQueryFields = () => ({ page: pageField(), after: textField(MAX_CURSOR_LENGTH) });

/** What such a list answers beside its items. `next` is absent on its last page. */
export const cursorPagingFields = () => ({ ...pagingFields(), next: string() });
