import { groupServerMessages } from '../group-server-messages';
import { overlay } from '../overlay';
import { serverMessages } from '../server-messages';
import * as groups from './group-server-messages';
import * as server from './server-messages';

export function installServerSwahili(isWanted: () => boolean) {
  overlay(serverMessages, server.serverMessages, isWanted);
  overlay(groupServerMessages, groups.groupServerMessages, isWanted);
}
