// The partner API and its keys: a business's door to the catalogue and to its vouchers.
export { addPartnerCommands, findKeyHolder } from './keys';
export { partnerRoutes } from './partner.routes';
