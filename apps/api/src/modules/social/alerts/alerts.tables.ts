import type { AlertArea, AlertSwitch } from '@synchronia/domain';
import type { Generated } from 'kysely';
import type { circleVector } from '../../geo/grid';

interface Alert {
  id: Generated<string>;
  userId: string;
  createdAt: Generated<Date>;
}

export interface AlertTables {
  businessAlerts: Alert & { businessId: string };
  areaAlerts: Alert & AlertArea & ReturnType<typeof circleVector>;
  /** The grid cells that an area touches, by which a new deal finds it. */
  areaAlertCells: { isFine: boolean; cell: number; alertId: string };
  switchedOffAlerts: { userId: string; kind: AlertSwitch };
  /** New deals that have not been compared with the alerts yet. A trigger adds them. */
  unmatchedDeals: { dealId: string };
  /** What some hundreds of users are about to be told of new deals. */
  alertBatches: { id: Generated<string>; digests: unknown };
}
