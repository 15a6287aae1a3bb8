import { getConversation, listConversations, listMessages } from '@synchronia/domain';
import { aSelection, failing, hanging, longText, noItems, uiStories } from '@synchronia/stories';
import { ConversationList, ConversationPrompt } from './conversation-list';
import { ConversationScreen } from './conversation-screen';

export default uiStories({
  ConversationList: {
    Default: () => <ConversationList {...aSelection} />,
    Empty: noItems,
    Loading: hanging(listConversations),
    Failed: failing(listConversations),
    LongText: longText,
  },
  ConversationPrompt: { Default: () => <ConversationPrompt /> },
  ConversationScreen: {
    Default: ({ conversation }) => <ConversationScreen conversationId={conversation._id} />,
    Empty: noItems,
    Loading: hanging(getConversation, listMessages),
    Failed: failing(getConversation, listMessages),
    LongText: longText,
  },
});
