export { tillRoutes } from './till/till.routes';
