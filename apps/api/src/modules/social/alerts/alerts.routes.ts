import {
  followBusiness,
  listAlerts,
  removeAlert,
  saveAreaAlert,
  setAlertSwitch,
} from '@synchronia/domain';
import type { Route } from '../../../platform/doors';
import { notFound } from '../../../platform/errors';
import { pictureUrl } from '../../../platform/files/picture-urls';
import type { Services } from '../../../platform/services';
import { businessesRepository } from '../../catalogue/businesses.repository';
import { areaNameAt } from '../../geo/area-name';
import { assertServed } from '../../geo/assert-served';
import { alertsRepository } from './alerts.repository';

export function alertRoutes(
  route: Route,
  { settings, store }: Pick<Services, 'settings' | 'store'>,
) {
  route(listAlerts, async ({ actor, origin }) => {
    const alerts = alertsRepository(store, actor.id);
    return {
      businesses: (await alerts.findBusinesses()).map(({ id, businessId, name, logo }) => ({
        _id: id,
        bsnId: businessId,
        title: name,
        logo: pictureUrl(origin, logo),
      })),
      areas: (await alerts.findAreas()).map(({ id, ...area }) => ({
        _id: id,
        areaName: areaNameAt(area),
        ...area,
      })),
      switchedOff: (await alerts.findSwitchedOff()).map(({ kind }) => kind),
    };
  });

  route(followBusiness, async ({ params, actor }) => {
    const { id, removedAt } = await businessesRepository(store).require(params.bsnId);
    if (removedAt) throw notFound((say) => say.businessNotFound);
    await alertsRepository(store, actor.id).follow(id);
    return { ok: true };
  });

  route(saveAreaAlert, async ({ body, actor }) => {
    assertServed(body, settings.regions);
    const alerts = alertsRepository(store, actor.id);
    // To about 100 m, so that a drifting GPS does not save one place twice. Strangers share the
    // demo account, so there it is about 1 km.
    const decimals = (await alerts.findOwner()).isDemo ? 2 : 3;
    const round = (degrees: number) => Number(degrees.toFixed(decimals));
    const centre = { latitude: round(body.latitude), longitude: round(body.longitude) };
    await alerts.saveArea({ ...body, ...centre });
    return { ok: true };
  });

  route(removeAlert, async ({ params, actor }) => {
    await alertsRepository(store, actor.id).remove(params.alertId);
    return { ok: true };
  });

  route(setAlertSwitch, async ({ body: { kind, isOn }, actor }) => {
    const alerts = alertsRepository(store, actor.id);
    await (isOn ? alerts.switchOn(kind) : alerts.switchOff(kind));
    return { ok: true };
  });
}
