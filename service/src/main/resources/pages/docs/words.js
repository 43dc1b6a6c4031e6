export const words = {
  title: { en: 'API · Locus', zh: 'API 文档 · Locus' },
};
