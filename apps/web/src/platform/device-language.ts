import { followDeviceLanguage } from '@synchronia/browser';
import { loadTranslation } from '@synchronia/domain';

export const { chooseLanguage, currentTranslation, loadDeviceLanguage, speak, watchLanguage } =
  followDeviceLanguage(loadTranslation);
