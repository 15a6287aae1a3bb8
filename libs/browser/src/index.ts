export { deviceLanguage, followDeviceLanguage } from './device-language';
export { fetchWithProgress, getLocation, storage } from './platform';
