import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: [".venv/", ".nox/", "site/", "dist/"] },
  js.configs.recommended,
  {
    languageOptions: { ecmaVersion: 2023, globals: globals.browser },
    rules: {
      eqeqeq: "error",
      "no-var": "error",
      "prefer-const": "error",
      "no-eval": "error",
      // A user's text stays text.
      "no-restricted-properties": [
        "error",
        { property: "innerHTML" },
        { property: "outerHTML" },
        { property: "insertAdjacentHTML" },
      ],
    },
  },
  {
    files: ["**/service-worker.js"],
    languageOptions: { globals: { ...globals.serviceworker, SITE: "readonly" } },
  },
];
