import { listAlerts } from '@synchronia/domain';
import { failing, hanging, longText, noItems, uiStories } from '@synchronia/stories';
import { AlertList } from './alert-list';

export default uiStories({
  AlertList: {
    Default: () => <AlertList />,
    Empty: noItems,
    Loading: hanging(listAlerts),
    Failed: failing(listAlerts),
    LongText: longText,
  },
});
