export const words = {
  playground: { en: 'Playground', zh: '演练场' },
  grading: { en: 'Grading', zh: '评分' },
  api: { en: 'API', zh: 'API' },
  otherLanguage: { en: '中文', zh: 'English' },
  key: { en: 'API key', zh: 'API 密钥' },
  keyShort: { en: 'Key', zh: '密钥' },
  keyNeeded: { en: 'This server needs a key. Whoever runs it can give you one.', zh: '此服务器需要密钥，请向管理员或任课教师索取。' },
  keyWrong: { en: 'That key was not accepted. Check it, and try again.', zh: '该密钥未被接受，请检查后重试。' },
  keyMissing: { en: 'This server needs a key. Press Key, at the top, to enter one.', zh: '此服务器需要密钥。请点击顶部的“密钥”输入。' },
  keyKeep: { en: 'Remember it on this computer', zh: '在这台计算机上记住它' },
  keyUse: { en: 'Continue', zh: '继续' },
  cancel: { en: 'Cancel', zh: '取消' },
  unreachable: {
    en: 'The server could not be reached. Check that it is running, and try again.',
    zh: '无法连接服务器。请确认它正在运行，然后重试。',
  },
  failed: { en: 'The server answered with status {status}.', zh: '服务器返回了状态码 {status}。' },
};
