import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["**/target/"] },
  js.configs.recommended,
  {
    languageOptions: { globals: { console: "readonly" } },
    rules: {
      eqeqeq: ["error", "smart"],
      "no-unused-vars": ["error", { argsIgnorePattern: "^_" }],
      "no-var": "error",
      "prefer-const": "error",
    },
  },
  { files: ["**/*.mjs", "bench/driver/**", "bench/node/**"], languageOptions: { globals: globals.node } },
  {
    files: ["src/main/resources/dev/tickpool/{web,report}/**", "src/test/{browser,recorders}/**", "recorders/**", "bench/viewer/**"],
    languageOptions: { globals: { ...globals.browser, uPlot: "readonly" } },
  },
];
