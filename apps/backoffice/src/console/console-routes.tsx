import {
  mdiChartBar,
  mdiDotsHorizontal,
  mdiEmailOutline,
  mdiFlagOutline,
  mdiHistory,
  mdiMagnify,
  mdiStorePlusOutline,
  mdiTableArrowUp,
} from '@mdi/js';
import { Box } from '@mui/material';
import { IconRow, NotFound, rowList } from '@synchronia/design';
import { useBusinessMessages, useQueueSizes } from '@synchronia/domain/business';
import { Navigate, Route, Routes } from 'react-router-dom';
import { DeviceSettings } from '../app/device-settings';
import { AppMark } from '../app/doorway';
import { Frame } from '../app/frame';
import { AuditPage } from './audit-page';
import { ConsolePage } from './console-page';
import { consolePaths } from './console-paths';
import { FindPage } from './find/find-page';
import { ApplicationsPage } from './queues/applications-page';
import { MessagesPage } from './queues/messages-page';
import { ReportsPage } from './queues/reports-page';
import { SheetPage } from './sheets/sheet-page';
import { SheetsPage } from './sheets/sheets-page';
import { WeekPage } from './week-page';

const IN_BOTTOM_BAR = [
  { name: 'applications', icon: mdiStorePlusOutline, Page: ApplicationsPage },
  { name: 'reports', icon: mdiFlagOutline, Page: ReportsPage },
  { name: 'messages', icon: mdiEmailOutline, Page: MessagesPage },
  { name: 'find', icon: mdiMagnify, Page: FindPage },
] as const;

const UNDER_MORE = [
  { name: 'week', icon: mdiChartBar, Page: WeekPage },
  { name: 'sheets', icon: mdiTableArrowUp, Page: SheetsPage },
  { name: 'audit', icon: mdiHistory, Page: AuditPage },
] as const;

const PLACES = [...IN_BOTTOM_BAR, ...UNDER_MORE];

/** The frame's routes hang under the gate's, so each path leaves out its start. */
const within = (path: string) => path.replace('/ops/', '');

export default function ConsoleRoutes() {
  const { staff, operator: text } = useBusinessMessages();
  const sizes: Partial<Record<string, number>> = useQueueSizes() ?? {};
  const destinations = PLACES.map(({ name, icon }) => ({
    ...{ to: consolePaths[name], label: text[name].title, icon, count: sizes[name] },
  }));
  const tabs = destinations
    .slice(0, IN_BOTTOM_BAR.length)
    .map((place) =>
      place.to === consolePaths.applications ? { ...place, label: text.applications.tab } : place,
    );
  const more = { to: consolePaths.more, label: staff.places.more, icon: mdiDotsHorizontal };
  return (
    <Frame
      heading={<AppMark>{staff.consoleName}</AppMark>}
      destinations={destinations}
      mainDestinations={[...tabs, more]}
      footer={<DeviceSettings />}
    >
      <Routes>
        <Route index element={<Navigate replace to={consolePaths.applications} />} />
        {PLACES.map(({ name, Page }) => (
          <Route key={name} path={within(consolePaths[name])} Component={Page} />
        ))}
        <Route path={`${within(consolePaths.sheets)}/:id`} Component={SheetPage} />
        <Route path={within(consolePaths.more)} Component={MorePage} />
        <Route path="*" Component={NotFound} />
      </Routes>
    </Frame>
  );
}

function MorePage() {
  const { staff, operator: text } = useBusinessMessages();
  return (
    <ConsolePage title={staff.places.more}>
      <Box sx={rowList}>
        {UNDER_MORE.map(({ name, icon }) => (
          <IconRow
            key={name}
            link={{ to: consolePaths[name] }}
            icon={icon}
            title={text[name].title}
            hint={text[name].hint}
          />
        ))}
      </Box>
      <DeviceSettings />
    </ConsolePage>
  );
}
