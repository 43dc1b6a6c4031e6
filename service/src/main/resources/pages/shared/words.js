export const words = {
  playground: { en: 'Playground', zh: '演练场' },
  grading: { en: 'Grading', zh: '评分' },
  api: { en: 'API', zh: 'API' },
  otherLanguage: { en: '中文', zh: 'English' },
  unreachable: {
    en: 'The server could not be reached. Check that it is running, and try again.',
    zh: '无法连接服务器。请确认它正在运行，然后重试。',
  },
  failed: { en: 'The server answered with status {status}.', zh: '服务器返回了状态码 {status}。' },
};
