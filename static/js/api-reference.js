// A file, because the content security policy admits no inline script.

const { SwaggerUIBundle } = /** @type {any} */ (window);

SwaggerUIBundle({ url: "/openapi.json", dom_id: "#swagger-ui", validatorUrl: null });
