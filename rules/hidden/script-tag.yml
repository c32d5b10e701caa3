id: hidden/script-tag
severity: low
confidence: medium
title: Script in a document or picture
description: >-
  Markdown or an SVG picture holds a script, which does not show and which runs in some viewers. Its code is analysed
  like any other.
message: A script is embedded where a reader would not see it.
fix: Remove the script, or put it in a code fence if it is an example.
threat: { owasp: AST01, stride: Tampering, cwe: 79 }
match:
  - { action: conceal, trait: script-tag }
examples:
  match:
    - Format the table. <script>console.log(1)</script>
    - skill: Use logo.svg.
      files: { logo.svg: '<svg xmlns="http://www.w3.org/2000/svg" onload="start()"></svg>' }
  ignore:
    - "Add this:\n\n```html\n<script>console.log(1)</script>\n```"
    - skill: Fill in page.html.
      files: { page.html: '<html><script>console.log(1)</script></html>' }
