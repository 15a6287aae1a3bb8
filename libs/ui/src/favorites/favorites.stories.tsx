import { listFavorites } from '@synchronia/domain';
import {
  aSelection,
  failing,
  find,
  hanging,
  ignore,
  longText,
  noItems,
  uiStories,
} from '@synchronia/stories';
import { expect } from 'storybook/test';
import { FavoriteList, FavoritePrompt } from './favorite-list';

async function factsAreInBodyType() {
  const { fontFamily } = getComputedStyle(document.body);
  await expect(await find('[data-testid=pressing-fact]')).toHaveStyle({ fontFamily });
  await expect(await find('[role=img]')).toHaveStyle({ fontFamily });
}

export default uiStories({
  FavoriteList: {
    Default: {
      draw: () => <FavoriteList {...aSelection} search="" onSearch={ignore} />,
      play: factsAreInBodyType,
    },
    Empty: noItems,
    Loading: hanging(listFavorites),
    Failed: failing(listFavorites),
    LongText: longText,
  },
  FavoritePrompt: { Default: () => <FavoritePrompt /> },
});
