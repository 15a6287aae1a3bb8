import { messages } from '../en/catalogue';
import { overlay } from '../overlay';
import { swahili } from './catalogue';

export const installSwahili = (isWanted: () => boolean) => overlay(messages, swahili, isWanted);
