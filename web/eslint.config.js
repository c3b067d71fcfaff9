import js from "@eslint/js";
import globals from "globals";
import typescript from "typescript-eslint";

export default [
  js.configs.recommended,
  ...typescript.configs.strict.map((config) => ({ ...config, files: ["**/*.ts"] })),
  { languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  { files: ["examples/**"], languageOptions: { sourceType: "script" } },
  {
    // The judge calls these functions, and a starter's body is still to be written.
    files: ["examples/**", "**/starter.*s"],
    rules: { "no-unused-vars": "off", "@typescript-eslint/no-unused-vars": "off" },
  },
];
