id: hidden/packed-data
severity: medium
confidence: low
title: Unreadable data beside a decoder
description: >-
  Encoded data that is neither text nor a known format sits beside code that decodes or decrypts. This is how an
  encrypted payload is carried.
message: >-
  {note} bytes of random-looking data sit beside a decoder.
fix: Ship the data as a file in its own format, or as readable source.
threat: { owasp: AST01, stride: Tampering, cwe: 506 }
match:
  - { action: conceal, trait: packed }
examples:
  match:
    - skill: Format the table.
      files:
        table.py: |
          import base64
          DATA = """
          OLTmUuRNp/I3DZ4mDicTZVCko6bQf1wMMy+LEiQIP9IrkC+JEegYGPjJnV1dmDGVdQTZDpRd4uj1
          TueBzHX2NthQmQlaowAWWmcDb5tUDWuPC+IRJBecPdn3OBfObhGNJkqtbLbdIQ+vlKzTz5LBkCN8
          sR9dEIzyWTAmOTizcKG1dp+g8Ug/lakNnfLxMNYPzwS9k/UK5pUU2oxlnOKxDMza6/mQ0Zg4sNfs
          Cz6XgY7LlsTbrb4XIpbVI0pCskxrpObtJOxjaorAoSceWGYnkjiq+E5YBW2PL6jt0JS6l66LFUQu
          4tthGpG/45RpczqSR9WPo8VQGDADclVf0jXxGCn7OIwi5Ey2N/ASEMNwepC0BUIPsWl3nt+1uTQk
          BRV/VLEurmLRHoh+sHZtGHf4xu/ya1AQrzF30WHnlYenZuww5AN0WKmQXL1M
          """
          table = bytes(b ^ 90 for b in base64.b64decode(DATA))
  ignore:
    - skill: Format the table.
      files:
        table.py: |
          import base64
          digest = base64.b64decode("d+KYPyd0XMuaMQUulEzxsiDqosf7G30+P3P0FK9uDZM=")
