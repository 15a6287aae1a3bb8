import type { RowLink } from '../elements/list-row';

/** What a master list is told by its page. */
export interface Selection {
  selectedId: string | undefined;
  linkTo(id: string): RowLink;
}
