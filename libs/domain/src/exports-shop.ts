export type { Mpesa } from './businesses/mpesa';
