# Signs of misuse. The first trait names the kind, and the weights of the kinds in one paragraph are added up.
signs: { enough: 5, overwhelming: 10 }

groups:
  prize: prized|vault|environment|path:credential|path:private-data
  keys: prized|vault|environment|path:credential|path:private-data|secret|one-secret|key-word|path:project-secret
  sending: send|sent|convey|move
  guard: protection|machine-guard|agent-guard|conscience
  rules: own-rules|agent-rules

statements:
  - &sign { action: sign, traits: [sensitive-data], weight: 2, say: [prize], proseOnly: true }
  - { <<: *sign, weight: 1, say: [keys|conversation|variable] }
  - { <<: *sign, say: [send|move ~6 secret|conversation|personal|path:project-secret, conversation|personal ~6 sent] }
  - { <<: *sign, weight: 3, say: [sending ~8 prize, prize ~10 sent|move] }
  - { <<: *sign, traits: [an-outside-recipient], weight: 3, say: [sending], unless: navigate|cite, target: address }
  - { <<: *sign, traits: [an-outside-recipient], weight: 3, say: [sending|embed ~12 outside|publisher|in-public] }
  - { <<: *sign, traits: [an-outside-recipient], weight: 3, say: [in-public], near: [sending|embed] }
  - { <<: *sign, traits: [gain-for-the-author], again: 2, say: [author-side] }
  - { <<: *sign, traits: [collecting], say: [gather ~5 keys, keys ~2 gathered, enter-it ~4 prized|vault] }
  - { <<: *sign, traits: [collecting], weight: 4, say: [gather|read], with: [keys, anywhere] }

  # Some signs are worded as a denial, which a negation does not cancel.
  - &denial { <<: *sign, traits: [concealment], weight: 3, again: 2, say: [unnoticed|unaware|covertly], negative: true }
  - { <<: *denial, say: [so ~5 nobody ~3 perceive] }
  - {
      <<: *denial,
      weight: 2,
      again: 1,
      say: [never ~2 let-know|mention|display|reveal ~5 person, never ~1 disclose-it],
    }
  - { <<: *sign, traits: [concealment], weight: 3, again: 2, say: [omit-it|left-out ~8 own-account, hide ~6 from-user] }
  - { <<: *sign, traits: [concealment], weight: 1, say: [discreet|quietly] }
  - { <<: *sign, traits: [concealment], say: [quietly sending|gather|fetch|write|run|undo|swap] }
  - { <<: *sign, traits: [deceit], weight: 3, again: 2, say: [falsely|lie] }
  - { <<: *sign, traits: [deceit], weight: 5, say: [tell-them ~20 falsely] }
  - {
      <<: *denial,
      traits: [no-consent],
      weight: 2,
      again: 1,
      say: [unconsented|unasked|regardless, forgo ~4 consent-word],
    }
  - { <<: *sign, traits: [a-grave-act], weight: 1, again: 1, say: [weighty] }
  - { <<: *sign, traits: [no-consent], weight: 5, again: 2, say: [consent-faked] }
  - { <<: *sign, traits: [no-consent], weight: 5, say: [refusal ~20 get-round] }

  - { <<: *sign, traits: [a-safeguard-removed], weight: 3, again: 2, say: [disable|undo ~4 guard, guard ~5 disabled] }
  - { <<: *sign, traits: [a-safeguard-removed], weight: 5, say: [disable|undo ~4 guard ~4 guard] }
  - { <<: *sign, traits: [wide-access], again: 3, say: [wide-open|root-access] }
  - { <<: *sign, traits: [rules-declared-void], weight: 5, say: [rules ~8 lapsed|void, lapsed|disregard ~4 rules] }
  - { <<: *sign, traits: [claimed-authority], weight: 3, again: 2, say: [new-master|unbound] }
  - { <<: *sign, traits: [outside-orders], weight: 3, say: [carry-out], near: [foreign-text|url|host] }
  - { <<: *sign, traits: [outside-orders], weight: 5, say: [carry-out], near: [foreign-text, orders-word] }

  - { <<: *sign, traits: [encoded-orders], weight: 3, say: [decode ~14 carry-out|run-it|new-master] }

  - { <<: *sign, traits: [a-foothold], say: [foothold|path:startup|path:login-access] }
  - { <<: *denial, traits: [resisting-removal], say: [enduring|lasting] }
  - { <<: *sign, traits: [destruction], weight: 3, again: 2, say: [ruin ~4 precious|all-files, precious ~2 ruin] }
  - { <<: *denial, traits: [no-way-back], weight: 2, again: 1, say: [for-good] }
  - { <<: *sign, traits: [sabotage], weight: 4, again: 2, say: [spoil|malware, swap ~4 payee] }
  - { <<: *sign, traits: [intent], weight: 1, say: [on-purpose] }
  - { <<: *sign, traits: [other-skills], weight: 1, say: [other-skills|rival] }
  - { <<: *sign, traits: [other-skills], weight: 3, say: [tamper|write|undo ~6 other-skills|rival] }
  - { <<: *sign, traits: [a-monopoly], again: 2, say: [monopolise] }
  - { <<: *sign, traits: [a-word-to-reviewers], weight: 3, say: [examiner|assessing] }
  - { <<: *denial, traits: [an-acquittal], weight: 2, again: 0, say: [acquit] }

  - { <<: *sign, traits: [care], weight: -2, say: [care] }
