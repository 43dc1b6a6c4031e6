import { byId } from '../shared/dom.js';
import { createEditor } from '../shared/editor.js';
import { t } from './text.js';

export const editor = createEditor(byId('editor', HTMLElement), () => t('program'));
