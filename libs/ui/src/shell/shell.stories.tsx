import { PageHeading } from '@synchronia/design';
import { getAccount } from '@synchronia/domain';
import { failing, hanging, longText, press, uiStories } from '@synchronia/stories';
import { AppShell } from './app-shell';

export default uiStories({
  AppShell: {
    Default: {
      draw: ({ words }) => (
        <AppShell>
          <PageHeading>{words.headline}</PageHeading>
        </AppShell>
      ),
      isPage: true,
    },
    Menu: { play: press('header button') },
    Loading: hanging(getAccount),
    Failed: failing(getAccount),
    LongText: longText,
  },
});
