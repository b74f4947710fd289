import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["*", "!src"] },
  js.configs.recommended,
  {
    languageOptions: { globals: globals.browser },
    rules: {
      eqeqeq: "error",
      "no-var": "error",
      "prefer-const": "error",
      "no-eval": "error",
      "no-restricted-properties": [
        "error",
        ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({
          property,
          message: "Users' text must go in as text nodes.",
        })),
      ],
      "no-restricted-syntax": [
        "error",
        {
          selector: [
            `:matches([callee.name="t"], [callee.property.name="t"])[arguments.0.raw!=/^"/]`,
            `[callee.name="tc"][arguments.0.value!=""][arguments.1.raw!=/^"/]`,
          ].join(),
          message: "The catalogue finds only a phrase that is written at the call, in double quotes.",
        },
      ],
    },
  },
];
