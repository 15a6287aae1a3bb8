import Box from '@mui/material/Box';
import {
  ChoiceChip,
  EmptyState,
  Hint,
  PageHeading,
  SectionHeading,
  type Selection,
  useIsWide,
} from '@synchronia/design';
import {
  useConfig,
  useFriendMessages,
  useFriends,
  useHasPlans,
  useMessages,
  usePlanMessages,
} from '@synchronia/domain/client';
import { FriendLists } from '../friends/friend-lists';
import { UnreadBadge } from '../notifications/unread-badge';
import emptyPicture from '../pictures/empty-community.webp';
import { PlanList } from '../plans/plan-list';
import { PeopleList } from './people-list';

type Tab = 'nearby' | 'friends' | 'plans';

interface Props extends Selection {
  /** Any other text is the people nearby. */
  tab: string;
  onTab(tab: string): void;
}

/** A wide screen shows the plans beside the people, and so needs no tab for them. */
function useTabs(): Tab[] {
  const hasFriends = useConfig().features.includes('friends');
  const [hasPlans, isWide] = [useHasPlans(), useIsWide()];
  if (!hasFriends) return [];
  return hasPlans && !isWide ? ['nearby', 'friends', 'plans'] : ['nearby', 'friends'];
}

/** People nearby, and where the operator has them on, friends, requests and plans. */
export function Community({ tab, onTab, ...selection }: Props) {
  const tabs = useTabs();
  const shown = tabs.find((name) => name === tab) ?? 'nearby';
  return (
    <>
      <PageHeading>{useMessages().community.title}</PageHeading>
      {tabs.length > 0 && <Tabs tabs={tabs} shown={shown} onTab={onTab} />}
      {shown === 'nearby' && <PeopleList {...selection} />}
      {shown === 'friends' && <FriendLists {...selection} />}
      {shown === 'plans' && <PlanList />}
    </>
  );
}

function Tabs({ tabs, shown, onTab }: { tabs: Tab[]; shown: Tab } & Pick<Props, 'onTab'>) {
  const text = useFriendMessages();
  const waiting = useFriends('incoming').total;
  return (
    <Box
      role="group"
      aria-label={text.sections}
      sx={{ display: 'flex', flexWrap: 'wrap', gap: 0.75, my: 1.5 }}
    >
      {tabs.map((name) => (
        <ChoiceChip
          key={name}
          aria-pressed={name === shown}
          aria-description={name === 'friends' && waiting ? text.waiting(waiting) : undefined}
          onClick={() => onTab(name === 'nearby' ? '' : name)}
          sx={{ flex: 1, px: 1 }}
        >
          {text.tabs[name]}
          {name === 'friends' && <UnreadBadge count={waiting} />}
        </ChoiceChip>
      ))}
    </Box>
  );
}

/** Stands beside `Community` until someone is chosen. */
export function PersonPrompt() {
  const { prompt } = useMessages().community;
  const { happening } = usePlanMessages();
  if (!useHasPlans()) return <EmptyState picture={emptyPicture} text={prompt} />;
  return (
    <>
      <Hint sx={{ mb: 2, pb: 2, borderBottom: 1, borderColor: 'divider' }}>{prompt}</Hint>
      <SectionHeading sx={{ mb: 1.5 }}>{happening}</SectionHeading>
      <PlanList />
    </>
  );
}
