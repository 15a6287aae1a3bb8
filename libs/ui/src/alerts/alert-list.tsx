import { mdiMagnify, mdiMapMarkerRadiusOutline, mdiTrashCanOutline } from '@mdi/js';
import Avatar from '@mui/material/Avatar';
import Box from '@mui/material/Box';
import Typography from '@mui/material/Typography';
import {
  BusinessLogo,
  DetailStates,
  greenTag,
  Hint,
  Icon,
  IconAction,
  ListRow,
  NothingYet,
  PageHeading,
  panel,
  type RowLink,
  rowList,
  SectionHeading,
  SwitchRow,
  useRemoval,
} from '@synchronia/design';
import {
  activeFilters,
  ALERT_SWITCHES,
  areaFilters,
  areaTitle,
  DEFAULT_FILTERS,
  limits,
  paths,
  type SavedArea,
  searchOfAlert,
  searchParameters,
} from '@synchronia/domain';
import {
  useAlertActions,
  useAlerts,
  useAreaChoice,
  useExploreMessages,
  useMessages,
} from '@synchronia/domain/client';
import { type ReactNode, useRef } from 'react';
import emptyPicture from '../pictures/empty-notifications.webp';

const columns = {
  display: 'grid',
  gap: 3,
  mt: 2,
  alignItems: 'start',
  gridTemplateColumns: { xs: '100%', lg: 'minmax(0, 680px) 380px' },
};

/** The user's alerts, and the switches for each kind of notification. */
export function AlertList() {
  const text = useMessages().alerts;
  const { remove, setSwitch } = useAlertActions();
  const frame = useRef<HTMLDivElement>(null);
  // The button that was pressed is about to go, and would drop the keyboard at the page's top.
  const removing = (id: string) => () =>
    remove(id).then(() => frame.current?.focus({ preventScroll: true }));

  return (
    <Box ref={frame} tabIndex={-1} sx={{ '&:focus-visible': { outline: 'none' } }}>
      <PageHeading>{text.heading}</PageHeading>
      <DetailStates detail={useAlerts()}>
        {({ businesses, areas, switchedOff }) => (
          <Box sx={columns}>
            {businesses.length + areas.length === 0 ? (
              <NothingYet
                picture={emptyPicture}
                heading={<Typography variant="h2">{text.emptyTitle}</Typography>}
                text={text.emptyText}
              />
            ) : (
              <Box sx={rowList}>
                {areas.map((area) => (
                  <AreaRow key={area._id} area={area} onRemove={removing(area._id)} />
                ))}
                {businesses.map(({ _id, bsnId, title, logo }) => (
                  <AlertRow
                    key={_id}
                    title={title}
                    link={{ to: paths.business(bsnId) }}
                    picture={<BusinessLogo name={title} logo={logo} sizePx={48} />}
                    onRemove={removing(_id)}
                  >
                    {text.everyDeal}
                  </AlertRow>
                ))}
                <Hint>{text.count(businesses.length + areas.length, limits.alertsPerUser)}</Hint>
              </Box>
            )}
            <Box sx={{ ...panel, display: 'grid', gap: 1.5, p: 2.5 }}>
              <SectionHeading>{text.switchesTitle}</SectionHeading>
              {ALERT_SWITCHES.map((kind) => (
                <SwitchRow
                  key={kind}
                  isOn={!switchedOff.includes(kind)}
                  save={(isOn) => setSwitch(kind, isOn)}
                >
                  {text.switches[kind]}
                </SwitchRow>
              ))}
            </Box>
          </Box>
        )}
      </DetailStates>
    </Box>
  );
}

interface Props {
  title: string;
  link: RowLink;
  picture: ReactNode;
  children: string;
  onRemove(): unknown;
}

function AlertRow({ onRemove, ...row }: Props) {
  const messages = useMessages();
  return (
    <Box sx={{ position: 'relative' }}>
      {/* A button may not be inside a link, so it lies over a gap that the link leaves. */}
      <ListRow {...row} end={<Box sx={{ width: 32 }} />} />
      <IconAction
        label={messages.alerts.remove(row.title)}
        {...useRemoval(onRemove)}
        sx={{ position: 'absolute', top: '50%', right: 8, transform: 'translateY(-50%)' }}
        icon={mdiTrashCanOutline}
        sizePx={20}
      />
    </Box>
  );
}

function feedPath(area: SavedArea) {
  const filters = { ...DEFAULT_FILTERS, ...area };
  const entries = activeFilters(filters).map((name) => [name, String(filters[name])]);
  return `${paths.home}?${new URLSearchParams(entries)}`;
}

const searchPath = (area: SavedArea) =>
  `${paths.explore}?${new URLSearchParams(searchParameters(searchOfAlert(area)))}`;

/** Opens the feed at the area, or Explore for a saved search, with its filters. */
function AreaRow({ area, onRemove }: { area: SavedArea; onRemove(): void }) {
  const messages = useMessages();
  const { quoted } = useExploreMessages();
  const { chooseSpot } = useAreaChoice();
  const { latitude, longitude, keyword } = area;
  const [place, filters] = [areaTitle(area.areaName, messages), areaFilters(area, messages)];
  const link = {
    to: keyword ? searchPath(area) : feedPath(area),
    onClick: () => chooseSpot({ latitude, longitude }),
  };
  const picture = (
    <Avatar sx={{ ...greenTag, width: 48, height: 48 }}>
      <Icon path={keyword ? mdiMagnify : mdiMapMarkerRadiusOutline} />
    </Avatar>
  );

  return (
    <AlertRow title={keyword ? quoted(keyword) : place} {...{ link, picture, onRemove }}>
      {keyword ? `${place} · ${filters}` : filters}
    </AlertRow>
  );
}
