import { mdiMapMarkerRadiusOutline } from '@mdi/js';
import Avatar from '@mui/material/Avatar';
import { activeFilters, DEFAULT_FILTERS, paths, type SavedArea } from '@synchronia/domain';
import { useAreaChoice } from '@synchronia/domain/client';
import { Icon } from '../elements/icon';
import { greenTag } from '../elements/tag';
import { AlertRow } from './alert-row';
import { areaFilters, areaTitle } from './describe-area';

const picture = (
  <Avatar sx={{ ...greenTag, width: 48, height: 48 }}>
    <Icon path={mdiMapMarkerRadiusOutline} />
  </Avatar>
);

/** Opens the feed at the area, with its filters. */
export function AreaRow({ area, onRemove }: { area: SavedArea; onRemove(): void }) {
  const { choose } = useAreaChoice();
  const { latitude, longitude } = area;
  const title = areaTitle(area.areaName);
  const filters = { ...DEFAULT_FILTERS, ...area };
  const search = new URLSearchParams(
    activeFilters(filters).map((name) => [name, String(filters[name])]),
  );
  const link = {
    to: `${paths.home}?${search}`,
    onClick: () => choose({ name: title, county: '', latitude, longitude }),
  };

  return <AlertRow {...{ title, link, picture, onRemove }}>{areaFilters(area)}</AlertRow>;
}
