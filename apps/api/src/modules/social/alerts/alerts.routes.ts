import {
  followBusiness,
  listAlerts,
  removeAlert,
  saveAreaAlert,
  setAlertSwitch,
} from '@synchronia/domain';
import { done, type Route } from '../../../platform/doors';
import { pictureUrl } from '../../../platform/files/picture-urls';
import type { Services } from '../../../platform/services';
import { areaNameAt } from '../../geo';
import { dropAlert, findAlerts, follow, saveArea, switchAlerts } from './alerts';

export function alertRoutes(route: Route, services: Services) {
  const { store } = services;

  route(followBusiness, ({ actor, params }) => follow(store, actor, params.bsnId).then(done));
  route(saveAreaAlert, ({ actor, body }) => saveArea(services, actor, body).then(done));
  route(removeAlert, ({ actor, params }) => dropAlert(store, actor, params.alertId).then(done));
  route(setAlertSwitch, ({ actor, body }) =>
    switchAlerts(store, actor, body.kind, body.isOn).then(done),
  );

  route(listAlerts, async ({ actor, origin }) => {
    const { businesses, areas, switchedOff } = await findAlerts(store, actor);
    return {
      businesses: businesses.map(({ id, businessId, name, logo }) => ({
        _id: id,
        bsnId: businessId,
        title: name,
        logo: pictureUrl(origin, logo),
      })),
      areas: areas.map(({ id, ...area }) => ({ _id: id, areaName: areaNameAt(area), ...area })),
      switchedOff: switchedOff.map(({ kind }) => kind),
    };
  });
}
