import { checkRegion, LoginPanel } from '@synchronia/domain';
import { failing, hanging, ignore, missing, uiStories } from '@synchronia/stories';
import { RegionGate } from './region-gate';

const attempt = { panel: LoginPanel.login };

export default uiStories({
  RegionGate: {
    // It shows only outside the served region.
    Default: {
      ...missing(checkRegion),
      draw: () => <RegionGate attempt={attempt} onRetry={ignore} onSettled={ignore} />,
      isVisitor: true,
    },
    Loading: { ...hanging(checkRegion), isBlank: true },
    Failed: failing(checkRegion),
  },
});
