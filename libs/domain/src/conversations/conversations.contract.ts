import { defineContract } from '../contracts/contract';

const schemas = () => import('./conversations.schemas');

export const openConversation = defineContract({
  method: 'POST',
  path: '/api/v1/conversations',
  feature: 'friends',
  summary: "The caller's conversation with a friend, the same one each time. 403: `not-friends`.",
  schemas: async () => (await schemas()).openConversation,
});

export const listConversations = defineContract({
  method: 'GET',
  path: '/api/v1/conversations',
  feature: 'friends',
  summary: "The caller's conversations, the latest first. `unreadCount` covers every page.",
  schemas: async () => (await schemas()).listConversations,
});

export const getConversation = defineContract({
  method: 'GET',
  path: '/api/v1/conversations/{id}',
  feature: 'friends',
  summary: 'One conversation. 404 for anyone outside it.',
  schemas: async () => (await schemas()).getConversation,
});

export const listMessages = defineContract({
  method: 'GET',
  path: '/api/v1/conversations/{id}/messages',
  feature: 'friends',
  summary:
    'Its messages, newest first. `since` keeps those above a `position`, and `before` those below one. When `edition` changes, messages that were answered earlier have gone. 404 for anyone outside it.',
  schemas: async () => (await schemas()).listMessages,
});

export const sendMessage = defineContract({
  method: 'POST',
  path: '/api/v1/conversations/{id}/messages',
  feature: 'friends',
  summary:
    'Sends text, or the card of a deal or a group. A repeat with the same `clientId` answers the first message again. 403: `confirm-email`, `not-friends`, `conversation-closed`. 429 past 60 a minute.',
  schemas: async () => (await schemas()).sendMessage,
});

export const markConversationRead = defineContract({
  method: 'PUT',
  path: '/api/v1/conversations/{id}/read',
  feature: 'friends',
  summary:
    'Marks its messages read up to a `position`, or all of them. The mark never moves back, and nobody else is shown it.',
  schemas: async () => (await schemas()).markConversationRead,
});
