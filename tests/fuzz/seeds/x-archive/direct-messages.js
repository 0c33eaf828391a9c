window.YTD.direct_messages.part0 = [{"dmConversation": {"conversationId": "1-2", "messages": [
  {"messageCreate": {"senderId": "1", "recipientId": "2", "text": "hi", "createdAt": "2020-01-02T03:04:05.000Z"}},
  {"joinConversation": {}}]}}]
