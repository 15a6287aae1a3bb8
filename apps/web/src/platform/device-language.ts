import { followDeviceLanguage } from '@synchronia/browser';
import { loadTranslation } from '@synchronia/domain';

export const { chooseLanguage, currentTranslation, loadDeviceLanguage, watchLanguage } =
  followDeviceLanguage(loadTranslation);

/** The server guesses a page's language from the request, and a translation may fail to load. */
export const speaksAsDrawn = () =>
  document.documentElement.lang === (currentTranslation()?.general.language ?? 'en');
