id: format/manifest-syntax
severity: info
confidence: high
title: Manifest has a syntax error
description: A JSON, YAML or TOML file that tools load is not well formed. What could be parsed was checked, and all of it was scanned as text.
message: '{note}'
fix: Correct the line.
match: { action: format, trait: manifest }
examples:
  match:
    - files: { package.json: '{ "name": "notes" "version": "1.0.0" }' }
  ignore:
    - files: { package.json: "{\n  // A comment.\n  \"name\": \"notes\",\n}" }
