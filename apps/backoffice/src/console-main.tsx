import '@synchronia/browser/older-browsers';
import { backOfficePaths } from '@synchronia/domain';
import { ConsoleGate } from './app/console-gate';
import { start } from './app/start';

void start('operator', backOfficePaths.console, <ConsoleGate />);
