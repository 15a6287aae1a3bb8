import * as english from '../catalogue';
import { overlay } from '../overlay';
import * as swahili from './catalogue';

// The translation is model-made. A missing section or message fails to compile here or in its file.
export const installSwahili = (isWanted: () => boolean) => overlay(english, swahili, isWanted);
