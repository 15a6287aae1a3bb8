import { string } from 'yup';
import { pageField, pagingFields, textField } from './fields';

const MAX_CURSOR_LENGTH = 2000;

/** The query of a list that moves while it is read. `after` wins over `page`. */
export const cursorQueryFields = () => ({ page: pageField(), after: textField(MAX_CURSOR_LENGTH) });

/** What such a list answers beside its items. `next` is absent on its last page. */
export const cursorPagingFields = () => ({ ...pagingFields(), next: string() });
