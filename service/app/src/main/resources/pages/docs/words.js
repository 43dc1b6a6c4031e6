export const words = {
  title: { en: 'API · Locus', zh: 'API 文档 · Locus' },
  englishOnly: {
    en: 'Swagger UI and the description of the API are in English only. The server’s messages follow the language of this page.',
    zh: '下方的 Swagger UI 和接口说明只有英文版。服务器返回的消息仍会使用本页面的语言。',
  },
};
