import { OPERATOR } from '../../platform/actor';
import { allRows } from '../../testing/all-rows';
import { addBusiness, addDeal } from '../../testing/stock';
import { useTestServer } from '../../testing/test-server';
import { editBusiness, removeBusiness } from './businesses';
import { editDeal, endDeals, postDeal, setDealHidden, withdrawDeal } from './deals';
import { importStock } from './importing/import-stock';

const server = useTestServer();
const CHAI = { headline: 'Chai', category: 'Treats', price: 300 };

const WRITES = {
  postDeal: ({ store }, actor, { businessId }) => postDeal(store, actor, businessId, CHAI),
  editDeal: ({ store }, actor, { id }) => editDeal(store, actor, id, { price: 1 }),
  endDeals: ({ store }, actor, { id }) => endDeals(store, actor, [id]),
  withdrawDeal: ({ store }, actor, { id }) => withdrawDeal(store, actor, id, 'Closed'),
  setDealHidden: ({ store }, actor, { id }) => setDealHidden(store, actor, id, true),
  editBusiness: (services, actor, deal) =>
    editBusiness(services, actor, deal.businessId, { city: 'Voi' }),
  removeBusiness: (services, actor, deal) => removeBusiness(services, actor, deal.businessId),
  importStock: (services, actor) =>
    importStock(services, actor, [{ row: 1, business: { name: 'Kona' }, deal: CHAI }]),
};

test.each(Object.keys(WRITES))(
  '%s is for the operator, and not for a shopper or a rival',
  async (name) => {
    await server.db.deleteFrom('businesses').execute();
    const deal = await addDeal(server.db, await addBusiness(server.db, { name: 'Kona' }));
    const rival = await addBusiness(server.db);
    const before = await allRows(server.db);
    for (const who of [
      { kind: 'visitor' },
      { kind: 'shopper', id: 'x' },
      { kind: 'staff', businessId: rival.id },
    ]) {
      const attempt = async () => WRITES[name](server.services, { ...who, language: 'en' }, deal);
      await expect(attempt()).rejects.toMatchObject({
        kind: expect.stringMatching(/^(forbidden|not-found)$/),
      });
    }
    expect(await allRows(server.db)).toEqual(before);
    await WRITES[name](server.services, OPERATOR, deal);
    expect(await allRows(server.db)).not.toEqual(before);
  },
);
