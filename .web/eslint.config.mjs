import js from "@eslint/js";
import globals from "globals";

const script = (file, known) => ({
  files: [file],
  languageOptions: { sourceType: "script", globals: { ...known, wasm_bindgen: "readonly" } },
});

export default [
  js.configs.recommended,
  script("page.js", globals.browser),
  script("worker.js", globals.worker),
  { files: ["**/*.mjs"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
