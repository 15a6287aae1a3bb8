export { mpesaRoutes } from './mpesa.routes';
