import type { Selection } from '@synchronia/design';
import type { PagedList } from '@synchronia/domain';
import { fireEvent, waitFor } from 'storybook/test';
import type { State } from './stories';

/** The state in which every sample list is empty. */
export const noItems: State = { samples: 'none' };

/** The state in which every sample text is at its limit, and every price is in the millions. */
export const longText: State = { samples: 'long' };

/** For a callback whose effect lies outside the component. */
export const ignore = () => undefined;

/** The props of a list in which nothing is selected. */
export const aSelection: Selection = { selectedId: undefined, linkTo: (id) => ({ to: `/${id}` }) };

/** A list as a hook gives it, whole unless `changes` say otherwise. */
export const aList = <Item>(
  items: Item[],
  changes?: Partial<PagedList<Item>>,
): PagedList<Item> => ({
  items,
  isLoading: false,
  failure: undefined,
  hasMore: false,
  isFetching: false,
  loadMore: ignore,
  retry: ignore,
  ...changes,
});

const PATIENCE_MS = 10_000;

/** What a selector finds in the story, once it is there. Unlike a label, it holds in any language. */
export async function find(selector: string) {
  const first = () => document.querySelector<HTMLElement>(`:is(#stage, [role=dialog]) ${selector}`);
  return waitFor(() => first() ?? Promise.reject(new Error(`Nothing matches ${selector}`)), {
    timeout: PATIENCE_MS,
  });
}

/** As a state's `play`: presses what `selector` finds. */
export const press = (selector: string) => async () => (await find(selector)).click();

/** As a state's `play`: fills in a form's fields by name, and submits it. */
export const submit =
  (values: Record<string, string> = {}) =>
  async () => {
    for (const [name, value] of Object.entries(values))
      await fireEvent.input(await find(`[name=${name}]`), { target: { value } });
    await press('[type=submit]')();
  };

const waiting: (() => void)[] = [];

/** Work that ends only with its story. One that never ended would hold up React's later transitions. */
export const unfinished = () =>
  new Promise<undefined>((finish) => waiting.push(() => finish(undefined)));

/** Ends all that is `unfinished`. */
export const finishWork = () => waiting.splice(0).forEach((finish) => finish());
