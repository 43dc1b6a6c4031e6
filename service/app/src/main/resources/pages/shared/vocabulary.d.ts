// The server makes vocabulary.js from its own tables. See Vocabulary.java.
declare const vocabulary: {
  keywords: string[];
  settings: string[];
  functions: string[];
  colours: string[];
  verdicts: string[];
  labels: Record<string, Record<'en' | 'zh', string> | undefined>;
};
export default vocabulary;
