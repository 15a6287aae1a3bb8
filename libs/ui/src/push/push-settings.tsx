import { mdiBellOffOutline, mdiBellRingOutline } from '@mdi/js';
import Avatar from '@mui/material/Avatar';
import Box from '@mui/material/Box';
import Typography from '@mui/material/Typography';
import {
  ActionButton,
  BackButton,
  DetailStates,
  greenTag,
  Hint,
  Icon,
  PageHeading,
  panel,
  row,
  SectionHeading,
  SwitchRow,
} from '@synchronia/design';
import { paths, PUSH_SWITCHES } from '@synchronia/domain';
import {
  useConfig,
  useDevicePush,
  usePushMessages,
  usePushSwitches,
  useSession,
} from '@synchronia/domain/client';
import { browserPush } from './browser-push';

const columns = {
  display: 'grid',
  gap: { xs: 2, lg: 3 },
  mt: 2,
  alignItems: 'start',
  gridTemplateColumns: { xs: 'minmax(0, 680px)', lg: '400px minmax(0, 560px)' },
};
const card = { ...panel, display: 'grid', gap: 1.5, p: 2.5 };

/** Push on this device, and the switch for each kind of it. */
export function PushSettings() {
  const text = usePushMessages();
  const { features } = useConfig();
  const { setSwitch, ...switchedOff } = usePushSwitches();
  const kinds = PUSH_SWITCHES.filter(
    (kind) => features.includes('groups') || !['group', 'reminder', 'withdrawal'].includes(kind),
  );

  return (
    <>
      <BackButton otherwiseTo={paths.notifications} />
      <PageHeading>{text.heading}</PageHeading>
      <Box sx={columns}>
        <ThisDevice />
        <Box component="section" sx={card}>
          <SectionHeading>{text.switchesTitle}</SectionHeading>
          <Hint>{text.switchesHint}</Hint>
          <DetailStates detail={switchedOff}>
            {(off) =>
              kinds.map((kind) => (
                <SwitchRow
                  key={kind}
                  isOn={!off.includes(kind)}
                  save={(isOn) => setSwitch(kind, isOn)}
                  hint={text.switches[kind].hint}
                >
                  {text.switches[kind].name}
                </SwitchRow>
              ))
            }
          </DetailStates>
        </Box>
      </Box>
    </>
  );
}

function ThisDevice() {
  const text = usePushMessages();
  const { account } = useSession();
  const { state, turnOn, turnOff } = useDevicePush(browserPush);
  const isOn = state === 'on';

  return (
    <Box component="section" sx={card}>
      <Box sx={{ ...row, gap: 1.5 }}>
        <Avatar sx={isOn ? { bgcolor: 'primary.main', color: 'primary.contrastText' } : greenTag}>
          <Icon path={isOn ? mdiBellRingOutline : mdiBellOffOutline} />
        </Avatar>
        <SectionHeading>{text.device.title}</SectionHeading>
      </Box>
      <Typography aria-live="polite">{state && text.device[state]}</Typography>
      {(isOn || state === 'off') && (
        <>
          <ActionButton variant={isOn ? 'outlined' : 'contained'} run={isOn ? turnOff : turnOn}>
            {isOn ? text.turnOff : text.turnOn}
          </ActionButton>
          {account?.isDemo && <Hint>{text.demo}</Hint>}
        </>
      )}
    </Box>
  );
}
