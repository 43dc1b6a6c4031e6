// Swagger UI makes up a value for each field of a form, and sends empty fields too. Both would change a grade: a dialect
// overrules the rubric's, and an empty stage is marked as wrong. This plugin makes it send only what was filled in.

/** @typedef {{$ref?: string, required?: string[], properties?: Record<string, {example?: unknown}>}} Schema */

/**
 * A copy of the schema in which each optional field starts empty, unless the form gives it an example of its own.
 * @param {Schema} schema
 */
function blank({ required = [], properties = {}, ...rest }) {
  const fields = Object.entries(properties).map(([name, field]) =>
    [name, required.includes(name) || field.example ? field : { allOf: [field], example: '' }]);
  return { ...rest, required, properties: Object.fromEntries(fields) };
}

/** @param {any} description of the API, which is changed in place */
function withBlankForms(description) {
  for (const path of Object.values(description.paths ?? {})) {
    const form = path.post?.requestBody?.content['multipart/form-data'];
    if (form) form.schema = blank(description.components.schemas[form.schema.$ref?.split('/').pop()] ?? form.schema);
  }
  return description;
}

export const blankForms = () => ({
  // This is the box "Send empty value", which ticks itself.
  components: { ParameterIncludeEmpty: () => null },
  statePlugins: {
    spec: {
      wrapActions: {
        updateJsonSpec: (/** @type {(description: object) => unknown} */ update) => (/** @type {object} */ description) =>
          update(withBlankForms(description)),
      },
    },
  },
});
