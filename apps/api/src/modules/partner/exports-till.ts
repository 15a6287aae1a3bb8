export { tillRoutes } from './till.routes';
