import { listPushSwitches } from '@synchronia/domain';
import { failing, hanging, uiStories } from '@synchronia/stories';
import { PushSettings } from './push-settings';

export default uiStories({
  PushSettings: {
    Default: () => <PushSettings />,
    Loading: hanging(listPushSwitches),
    Failed: failing(listPushSwitches),
  },
});
